"""Stored play, and all that can be seen of it.

A script is a line of words:

    t5  d7h  s  p  r    Take(5), Discard("7h"), Snatch(), Pass(), Refresh()
    S2  C1              round.snatch(2), round.call(1)
    3h  3h:7s           Play("3h"), Play("3h", "7s")
    /                   match.next_round()
"""

from collections import defaultdict

from total10 import chinese_ten, game

from .support import digest, plain

_BARE = {"s": game.Snatch(), "p": game.Pass(), "r": game.Refresh()}


def word_for(move):
    if isinstance(move, chinese_ten.Play):
        return ":".join(card.ascii for card in (move.card, move.capture) if card is not None)
    if isinstance(move, game.Take):
        return f"t{move.slot}"
    return f"d{move.card.ascii}" if isinstance(move, game.Discard) else move.type[0]


def round_of(played):
    return played.round if isinstance(played, game.Match | chinese_ten.Match) else played


def package_of(played):
    return game if isinstance(played, game.Round | game.Match) else chinese_ten


def do(played, word):
    """Does one word to a round or a match. A call gives its verdict."""
    table, letter, rest = round_of(played), word[0], word[1:]
    if word == "/":
        played.next_round()
    elif isinstance(table, chinese_ten.Round):
        table.apply(chinese_ten.Play(*word.split(":")))
    elif letter == "C":
        return table.call(int(rest))
    elif letter == "S":
        table.snatch(int(rest))
    elif letter == "t":
        table.apply(game.Take(int(rest)))
    else:
        table.apply(game.Discard(rest) if letter == "d" else _BARE[word])
    return None


def after(played, script):
    for word in script.split():
        do(played, word)
    return played


def course(played, script):
    """Plays a script. Each kind of fact has its own digest, so that a failure names the kind."""
    facts = defaultdict(list)

    def look(start):
        table = round_of(played)
        seats = range(table.players)
        facts["actors"].append([table.actor, package_of(table) is game and table.snatchers])
        facts["legal moves"].append([word_for(move) for move in table.legal_moves()])
        facts["scores"].append([table.scores, table.turns, table.winners, played.is_over])
        facts["events"].append(plain(table.history[start:]))
        facts["own events"].append([plain(table.events(seat, start=start)) for seat in seats])
        views = [table.view(seat) for seat in seats]
        facts["views"].append([[plain(v, {"history"}), len(v.history)] for v in views])

    look(0)
    for word in script.split():
        start = 0 if word == "/" else len(round_of(played).history)
        facts["verdicts"].append(do(played, word))
        look(start)
    table, record = round_of(played), played.to_dict()
    facts["last views"] = [plain(table.view(seat)) for seat in range(table.players)]
    facts["replay"] = [
        [step.seat, step.before.turns, plain(step.move), plain(step.events)]
        for step in table.replay()
    ]
    facts["end"] = plain(played)
    facts["record"] = record
    return {
        "points": list(table.scores if table is played else played.totals),
        "generator": record["generator"],
        **{kind: digest(seen) for kind, seen in facts.items()},
    }


def bot_play(played, bots, most=None):
    """Lets bots play a round to its end, or for `most` moves, and gives the script."""
    words = []
    while not played.is_over and len(words) != most:
        move = bots[played.actor](played.view(played.actor), played.legal_moves())
        words.append(word_for(move))
        played.apply(move)
    return " ".join(words)


def episode(env):
    """Plays an environment's episode out by a fixed rule, and gives all that its agents met."""
    met = []
    for step, agent in enumerate(env.agent_iter()):
        seen, reward, terminated, truncated, info = env.last()
        legal = [int(action) for action in seen["action_mask"].nonzero()[0]]
        ending = [terminated, truncated, info.get("scores"), info.get("winners")]
        met.append([agent, seen["observation"].tolist(), legal, reward, *ending])
        env.step(None if terminated or truncated else legal[step * 7 % len(legal)])
    return digest(met)
