"""The calls on a ready hand, in every variant, beside len(hand) in the same loop."""

import argparse

from timing import RULES, best_of, deals, digits, duration, loop, print_table

import total10
from total10 import Hand

LEN = "len(hand)"
SUGGEST = "suggest(hand, rules, face_up=face_up).best"
IN_EVERY_VARIANT = [
    "is_win(hand, rules)",
    "penalty(hand, rules)",
    "distance(hand, rules)",
    "solve(hand, rules)",
    "list(partitions(hand, rules))",
    SUGGEST,
]
OTHER_FORMS = ["is_win(hand)", "penalty(hand)", "is_win(hand, rules='all')", "Hand(text)"]
CALLS = {name: getattr(total10, name) for name in total10.__all__}


def measure(tables, repeats):
    """Seconds a call, by statement and variant."""
    hands = [hand for hand, _ in tables]
    texts = [
        " ".join(total10.Card.from_code(code).ascii for code in codes)
        for codes in deals(len(hands))
    ]
    loops = {(line, None): loop(line, hands, **CALLS) for line in (LEN, *OTHER_FORMS)}
    loops["Hand(text)", None] = loop("Hand(text)", texts, "text", Hand=Hand)
    for name, rules in RULES.items():
        # A variant goes by its name where it has one, as most programs write it.
        names = CALLS | {"rules": rules if rules.whole_numbers else name}
        loops |= {(line, name): loop(line, hands, **names) for line in IN_EVERY_VARIANT}
        loops[SUGGEST, name] = loop(SUGGEST, tables[::50], "hand, face_up", passes=1, **names)
    return best_of(loops, repeats)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=10_000)
    parser.add_argument("--repeats", type=int, default=40)
    options = parser.parse_args()
    tables = [
        (Hand.from_codes(codes[:10]), Hand.from_codes(codes[10:]))
        for codes in deals(options.hands, size=16)
    ]
    best = measure(tables, options.repeats)
    unit = best[LEN, None]

    def row(line, name):
        taken = best[line, name]
        return f"`{line}`", name or "", duration(taken), f"{digits(taken / unit)}×"

    print(
        f"{options.hands:,} random hands, best of {options.repeats}; `{LEN}` takes "
        f"{duration(unit)}. `suggest` has six cards face up.\n"
    )
    rows = [row(line, None) for line in OTHER_FORMS]
    rows += [row(line, name) for line in IN_EVERY_VARIANT for name in RULES]
    print_table(["call", "rules", "time", "against `len`"], rows)


if __name__ == "__main__":
    main()
