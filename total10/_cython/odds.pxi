# Counts over every deal. _odds.py gives them names.


def count_odds(rules):
    """The decks, the winning hands and deals, and the deals by penalty and by distance."""
    cdef Rules checked = as_rules(rules)
    cdef int decks = t10_settle_decks(checked.c.decks, 0)
    cdef t10_odds odds
    with nogil:
        t10_count_odds(checked.sums, decks, &odds)
    return (
        decks, odds.winning_hands, odds.winning_deals, odds.deals_by_penalty, odds.deals_by_distance
    )
