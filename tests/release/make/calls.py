"""Lines of a program written against the release. Advice is asked only where one card wins."""

from .players import GIVEN, chinese_deal

TABLE = "face_up='5c 9d', face_down=3, gone='8s'"
OPTIONS = "snatching=False, fresh_cards=True, max_turns=9, auto_call=[1], first=2, seed=3"
PUZZLE = "numbers=[1, 2, 5, 8], target=10, operations='+-*', whole_numbers=True, use_all=False"
TOURNAMENT = "deals=2, matches=True, seed=1, executor=pool, progress=max, rounds=1"
HANDS, MIDDLE = GIVEN.split("], ")
CHINESE = chinese_deal("Kc 2d 7h 9s")
CHINESE_BY_NAME = "**dict(zip(['hands', 'table', 'stock'], [" + CHINESE + "]))"
ROUND = f"game.Round.from_deal({GIVEN}, auto_call=False, seed=1)"
SUMS = "['4+6', '3+7', '1+2+3+4', '1+9']"
BOTS = ["random", "greedy", "distance", "outs", "coach", "expert"]
REPORT = "game.simulate(['greedy', 'random'], deals=2, seed=1, max_turns=3)"
REAL_TABLE = "chinese_ten.View.from_cards('3h 9c', '7h 7s Ad')"


def each_way(function, arguments, *cards):
    """A call with its defaults, by position and by name. `arguments` ends with the rules."""
    first, last = arguments.split()[:-1], arguments.split()[-1]
    named = ", ".join(f"{name}={value}" for name, value in zip(first, cards, strict=True))
    given = ", ".join(cards)
    return [
        f"{function}({given})",
        f"{function}({given}, 'all')",
        f"{function}({named}, {last}=Rules('minus', 3))",
    ]


HAND = "'Ah 5h 6h 9s 2s 3s 7d 3d 2c 5c'"
CALLS = [
    "Card('7♦'), Card(7, Suit.HEARTS), Card(rank=13, suit='s'), Card.from_code(code=25)",
    "[(c.rank, c.suit, c.code, c.ascii, str(c), eval(repr(c))) for c in [Card('10h')]]",
    "sorted([Card('2c'), Card('As'), Card('Ad')]), Card('Ac') <= Card('Ad') > Card('Ac')",
    "[(suit.symbol, suit.letter, str(suit)) for suit in Suit], list(map(str, Variant))",
    "Hand(), Hand(cards=[Card('7d'), '3d']), Hand.from_codes(codes=[2, 2, 51])",
    "[(len(h), list(h), h.codes, h.ascii, str(h), '5h' in h) for h in [Hand('5h Ac 5h')]]",
    "[eval(repr(each)) for each in (Hand(NEAR), Rules('all', 2, True), Expression('(1+2)*3'))]",
    "Hand(NEAR).count(card='Ah'), Hand(NEAR).of_suit(suit=Suit.HEARTS), Hand(NEAR).of_suit('d')",
    "Hand(NEAR).swap('As', '2s'), Hand(NEAR).swap(take='As', discard='2s') == Hand(WIN)",
    "Hand('7d') + '3d 3d', Hand(NEAR) - Hand('Ah 2h')",
    "Rules(), Rules('all', 2, True), Rules(variant=Variant.MINUS, decks=1, whole_numbers=True)",
    "Rules.for_players(2), Rules.for_players(6, 'all', True)",
    "Rules.for_players(players=7, variant='minus', whole_numbers=True)",
    "Rules().replace(variant='all', decks=3, whole_numbers=True), Rules('all', 1).replace()",
    "Rules('all') == Rules(Variant.ALL), Rules() == Rules(decks=2), Rules() == 'plus'",
    "Expression(text='8 : 4 x 5'), str(Expression('8/4*5'))",
    *(
        call
        for name in ("is_win", "penalty", "solve", "partitions", "distance", "outs")
        for call in each_way(name, "hand rules", HAND)
    ),
    *(
        call
        for name in ("is_win", "penalty", "solve", "partitions")
        for call in each_way(f"reference.{name}", "hand rules", HAND)
    ),
    *each_way("explain", "cards rules", "'9d 4d 3d'"),
    *each_way("check", "text cards rules", "'3 + 7'", "'7d 3d'"),
    *each_way("reference.is_group", "cards rules", "'9d 4d 3d'"),
    "isinstance(solve(NEAR).reason, str), solve(WIN).reason",
    "distance(NEAR, gone='As As 8s 8s'), outs(NEAR, gone='As')",
    "reference.distance(NEAR, 'plus', gone='As'), reference.outs(hand=NEAR, gone='As')",
    f"reference.win_chance(NEAR, 'plus', turns=1, {TABLE}), reference.clear_caches()",
    "[win_chance(NEAR, turns=turns) for turns in range(3)]",
    f"win_chance(hand={HAND}, rules='minus', turns=2, {TABLE})",
    f"suggest(hand=NEAR, rules='minus', {TABLE}, players=4, turns=2).best.score",
    "[(s.take, s.discard, s.distance, s.target, s.chance(turns=1), isinstance(s.reason, str)) "
    "for s in [suggest(NEAR, 'plus', face_up='As').best]]",
    "sorted((s.take, s.discard, s.distance, s.outs, s.chance(2)) "
    f"for s in suggest(NEAR, {TABLE}).options if s.take)",
    "suggest(WIN)",
    f"best_discard(WIN + ' 9d'), best_discard(cards=WIN + ' 9c', rules='plus', {TABLE}, players=3)",
    "suggest_snatch(NEAR, 'As', 'plus').discard",
    f"suggest_snatch(hand=NEAR, card='As', rules='plus', {TABLE}, players=3).discard",
    "odds(), odds(rules=Rules('all', 1))",
    "isinstance(get_include(), str), isinstance(__version__, str)",
    "arithmetic.solve([3, 3, 8, 8]), arithmetic.solve([1, 2], Fraction(1, 2))",
    f"arithmetic.solve({PUZZLE})",
    f"arithmetic.solutions([1, 2, 3, 4]), arithmetic.solutions({PUZZLE})",
    "batch.deal(3, seed=1).tolist(), batch.deal(n=2, rules=Rules(decks=1), seed=2).tolist()",
    *(
        f"[(str(a.dtype), a.tolist()) for h in [batch.encode(hands=[WIN, NEAR, {HAND}])] "
        f"for a in (batch.{name}(h), batch.{name}(hands=h, rules='all', threads=1))]"
        for name in ("is_win", "penalty", "distance")
    ),
    "isinstance(batch.kernel(), str)",
    "[s.validate() for s in (testing.cards(), testing.rules(), testing.hands('all', size=4), "
    "testing.winning_hands(rules='minus'), testing.near_wins('plus', distance=2))]",
    "game.Round(seed=1)",
    f"game.Round(players=4, rules='all', {OPTIONS})",
    f"game.Round.from_deal(hands={HANDS}], middle={MIDDLE}, rules='minus', {OPTIONS})",
    "game.Match(seed=1)",
    f"game.Match(players=4, rules='all', rounds=2, to_points=20, max_rounds=7, {OPTIONS})",
    "[type(g)(**g.options, seed=2) for g in (game.Round(2, 'all'), game.Match(5, to_points=9), "
    "chinese_ten.Round(2, 'red'), chinese_ten.Match(3))]",
    "[(r.apply(move=game.Take(slot=1)), r.events(seat=0, start=1), r.view(seat=0), r.copy()) "
    f"for r in [{ROUND}]]",
    f"[(r.snatch(seat=2), r.call(seat=0, sums={SUMS}), r) for r in [after({ROUND}, 't1 d2s')]]",
    f"after({ROUND}, 't1 d2s').call(0, {{'s': '1+9'}}), {ROUND}.call(1)",
    "game.Round.from_dict(data=game.Round(seed=1).to_dict()), game.Match(seed=1).round",
    "game.Move.from_dict(data={'type': 'discard', 'card': '7d'}), game.Discard(card='7d')",
    "game.Event.from_dict({'type': 'took', 'seat': 0, 'slot': 1, 'face_up': False})",
    f"rebuilt({ROUND}.view(0), 20)",
    f"[rebuilt(event, 9) for event in after({ROUND}, 'C1 t1 d2s p s C0').history]",
    f"rebuilt(after({ROUND}, 't1 d2s C0').result, 6)",
    f"rebuilt(next(after({ROUND}, 't1').replay()), 4), bool(game.Step[game.Round])",
    f"rebuilt({REPORT}, 12), rebuilt({REPORT}.standings[0], 8)",
    "game.BotError(message='it raised', bot='mine', seat=1, seed=2)",
    f"game.simulate(bots=['greedy', 'outs'], rules='all', {TOURNAMENT})",
    f"[name for name in game.bots.NAMES if name in {BOTS}]",
    f"[name for name in chinese_ten.bots.NAMES if name in {BOTS}]",
    "[callable(p.bots.make(name='expert', seed=1, samples=2)) for p in (game, chinese_ten)]",
    "chinese_ten.Round(seed=1), chinese_ten.Round(players=2, scoring='red', first=1, seed=1)",
    f"chinese_ten.Round.from_deal({CHINESE_BY_NAME}, scoring='red', first=3, seed=1)",
    f"chinese_ten.Round.from_deal({CHINESE}).to_dict()['generator']",
    "chinese_ten.Match(seed=1)",
    "chinese_ten.Match(players=3, scoring='red', rounds=2, first=1, seed=1)",
    "[(r.apply(move=r.legal_moves()[0]), r.events(seat=0, start=1), rebuilt(r.view(seat=1), 14), "
    "[rebuilt(event, 9) for event in r.history]) for r in [chinese_ten.Round(seed=1)]]",
    "chinese_ten.Play(card='3h', capture='7s'), chinese_ten.Play('3h')",
    REAL_TABLE,
    "chinese_ten.View.from_cards(hand='3h', table='7h', scoring='red', players=2, "
    "captured='Ac 9c')",
    "chinese_ten.captures('5s', '5c 5d 5h')",
    "chinese_ten.captures(card='5s', table='5c 5d 5h', scoring='red')",
    "chinese_ten.score('As 9h Kc Kd'), chinese_ten.score(cards='As 9h', scoring='red', players=3)",
    "sorted((o.card, o.capture, o.points) "
    f"for o in chinese_ten.suggest(view={REAL_TABLE}).options)",
    f"chinese_ten.simulate(bots=['greedy', 'random'], scoring='red', {TOURNAMENT})",
    *(
        call
        for module, package in (("total10_v0", "game"), ("chinese_ten_v0", "chinese_ten"))
        for call in (
            f"envs.{module}.MOVES",
            f"[(k, s.start, s.stop) for k, s in envs.{module}.layout(players=2).items()]",
            f"envs.{module}.encode(view={package}.Round(seed=1).view(0)).tolist()",
            f"[(e.reset(seed=1), e.round, e.possible_agents, e.metadata['name'], e.close()) "
            f"for e in [envs.{module}.raw_env(players=2, first=1, bots={{}}, render_mode='ansi')]]",
        )
    ),
]

REFUSED = [
    *("Card('7x')", "Card.from_code(52)", "Hand('5h 5h 5h 5h')", "Hand([1, 2])", "is_win(None)"),
    *("Rules('times')", "Rules(decks=0)", "Rules.for_players(9)", "Rules(colour=1)"),
    *("penalty('7d 3d')", "penalty(NEAR.replace('Ah', 'Kh'))", "suggest(NEAR, face_down=13)"),
    "solve(NEAR.replace('Ah', '2h'), Rules(decks=1))",
    *("check('7 - 3', '7d 3d')", "check('7 + 2', '7d 2d')", "Expression('1 / 0')"),
    "arithmetic.solve([1001, 2])",
    *("game.Round(1)", "game.Round(first=3)", "game.Match(rounds=0)", "chinese_ten.Round(5)"),
    *("game.Round().apply(game.Pass())", "game.Round().apply(game.Take(12))"),
    *("game.Round().apply('take')", "game.Round().snatch(1)", "game.Match(seed=1).next_round()"),
    f"after({ROUND}, 't1 d9h')",
    f"after({ROUND}, 't1 d2s S0')",
    f"after({ROUND}, 't1 d2s S1 d2s')",
    f"after({ROUND}, 't1 C0')",
    f"after({ROUND}, 't1 d2s').call(0, ['4*6'])",
    f"chinese_ten.Round.from_deal({CHINESE}).apply(chinese_ten.Play('Kc'))",
    "game.Round.from_dict({})",
    "game.Round.from_dict(game.Round().to_dict() | {'version': 999})",
    "game.Match.from_dict(chinese_ten.Match().to_dict())",
    "game.Move.from_dict({'type': 'take'})",
    "game.bots.make('nobody')",
    "game.simulate(['greedy', lambda view, legal: 1 / 0], deals=1, seed=1)",
]
