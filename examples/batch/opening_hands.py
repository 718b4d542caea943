"""How good is a freshly dealt hand in each variant?"""

import numpy as np

from total10 import Hand, batch

hands = batch.deal(1_000_000, seed=7)
for variant in ("plus", "minus", "all"):
    wins = np.flatnonzero(batch.is_win(hands, variant))
    penalty, distance = batch.penalty(hands, variant), batch.distance(hands, variant)
    print(f"{variant:>5}: mean penalty {penalty.mean():.2f}, mean distance {distance.mean():.2f}")
    if len(wins):
        print(f"       {len(wins)} wins, such as", Hand.from_codes(hands[wins[0]]).ascii)
