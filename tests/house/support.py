"""Rule sets that differ from the standard game, and from each other, in every way."""

from total10 import Deck, Rules

BOXED = Rules.boxed()
SEVERAL = BOXED.replace(groups="same_suit")
TWELVE = Rules(target=12, hand_size=7, deck=Deck.standard(highest=13))
ANY = Rules(groups="any")
FIVE_GAMES = {
    "boxed": BOXED,
    "twelve": TWELVE,
    "make 24": Rules("all", target=24, hand_size=4, groups="any", deck=Deck.standard(highest=13)),
    "long": Rules("minus", target=17, hand_size=13, deck=Deck.standard(2, highest=13)),
    "small": Rules(target=5, hand_size=6, groups="same_suit", deck=Deck.standard(8, highest=4)),
}
