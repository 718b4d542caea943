"""The calls on a ready hand, in every variant, beside len(hand) in the same loop."""

import argparse

from timing import RULES, at_most, best_of, deals, digits, duration, loop, print_table

import total10
from total10 import Hand

LEN = "len(hand)"
PARTITIONS = "list(partitions(hand, rules))"
SUGGEST = "suggest(hand, rules, face_up=face_up).best"
TARGETS = {
    "is_win(hand, rules)": 2,
    "penalty(hand, rules)": 2,
    "distance(hand, rules)": 4,
    "solve(hand, rules)": 10,
    PARTITIONS: None,
    SUGGEST: 5000,
}
OTHER_FORMS = {
    "is_win(hand)": 2,
    "penalty(hand)": 2,
    "is_win(hand, rules='all')": None,
    "Hand(text)": 15,
}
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
        loops |= {(line, name): loop(line, hands, **names) for line in TARGETS}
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

    def row(line, name, target):
        ratio = best[line, name] / unit
        times = duration(best[line, name]), f"{digits(ratio)}×"
        return f"`{line}`", name or "", *times, at_most(ratio, target) if target else ""

    def target_of(line, name):
        if line != PARTITIONS:
            return TARGETS[line]
        found = sum(len(total10.partitions(hand, RULES[name])) for hand, _ in tables)
        return round(10 + 5 * found / len(tables), 1)

    print(
        f"{options.hands:,} random hands, best of {options.repeats}; `{LEN}` takes "
        f"{duration(unit)}. `suggest` has six cards face up.\nThe target for `partitions` is 10× "
        "plus 5× for each partition returned.\n"
    )
    rows = [row(line, None, target) for line, target in OTHER_FORMS.items()]
    rows += [row(line, name, target_of(line, name)) for line in TARGETS for name in RULES]
    print_table(["call", "rules", "time", "against `len`", "target"], rows)


if __name__ == "__main__":
    main()
