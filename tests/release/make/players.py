"""Players who do all that a table allows, and the deals that no seed is likely to give."""

from random import Random

from total10 import Card, game, is_win

from ..scripts import do, package_of, round_of, word_for

# Seat 0 can win with the A♠ in slot 1; under "all" seat 1 can with the 2♦ in slot 2.
GIVEN = (
    "[NEAR, 'Ac Ac 5c 8c 9s As 5d 9d 6h 4h', '2c 3c 7c 9c 4d 6d 8d 5h 7h 3s'], "
    "'5c As 2d 8s 7s 6s 5s 4s 9h 8h Ad 2h'"
)
DEALT_A_WIN = GIVEN.replace("NEAR", "WIN").replace("5c As 2d", "5c 2s 2d")


def chinese_deal(table):
    """Four hands, `table` and a stock."""
    rest = [card for code in range(52) if (card := Card.from_code(code).ascii) not in table.split()]
    Random(1).shuffle(rest)
    hands = [" ".join(rest[start : start + 6]) for start in range(0, 24, 6)]
    return f"{hands!r}, {table!r}, {' '.join(rest[24:])!r}"


def words(played, seed, *, slips=0.08, false_calls=0.0):
    """Plays to the end, a word at a time: mostly well, now and then at random or out of turn."""
    random, package = Random(seed), package_of(played)
    bot = package.bots.make("outs" if package is game else "greedy", seed)
    while not played.is_over:
        table = round_of(played)
        if table.is_over:
            word = "/"
        elif package is game and (unasked := _unasked(table, random, slips, false_calls)):
            word = unasked
        elif random.random() < slips:
            word = word_for(random.choice(table.legal_moves()))
        else:
            word = word_for(bot(table.view(table.actor), table.legal_moves()))
        do(played, word)
        yield word


def _unasked(table, random, slips, false_calls):
    hands = {seat: table.view(seat).hand for seat in range(table.players)}
    callers = [seat for seat, hand in hands.items() if len(hand) == table.rules.hand_size]
    for seat in callers:
        if is_win(hands[seat], table.rules) and random.random() < 0.4:
            return f"C{seat}"
    if random.random() < false_calls:
        return f"C{random.choice(callers)}"
    if table.snatchers and random.random() < slips:
        return f"S{random.choice(table.snatchers)}"
    return None


def ended(reason):
    return lambda table: table.is_over and table.result.reason == reason


def script_until(played, stop):
    """The first script that brings a game to a moment at which `stop` holds."""
    for seed in range(100):
        twin, script = played.copy(), []
        for word in words(twin, seed):
            script.append(word)
            if stop(twin):
                return " ".join(script)
    raise LookupError(f"{played} never comes to that")
