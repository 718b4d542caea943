"""Prints the digest of each batch's results, for batches.js and for other platforms to match."""

import hashlib

from total10 import Rules, batch

ROWS = 20_011  # No whole number of vectors.


def show(name, variant, *arrays):
    digest = hashlib.sha256(b"".join(array.tobytes() for array in arrays))
    print(name, variant, digest.hexdigest())


for variant in "plus", "minus", "all":
    rules = Rules(variant, decks=3)
    hands = batch.deal(ROWS, rules, seed=1)
    show("deal", variant, hands)
    for call in batch.is_win, batch.penalty, batch.distance:
        show(call.__name__, variant, call(hands, rules))
    listed = batch.partitions(hands, rules)
    show("partitions", variant, listed.cards, listed.grouped, listed.penalty)
