# Counts over every deal. _odds.py gives them names.


def count_odds(rules):
    """The decks, the winning hands and deals, and the deals by penalty and by distance."""
    cdef Rules checked = standard_rules(rules, "odds")
    cdef t10_odds odds
    cdef t10_status status
    with nogil:
        status = t10_count_odds(checked.c, &odds)
    require(status)
    wins = odds.winning_hands, odds.winning_deals
    return odds.decks, *wins, odds.deals_by_penalty, odds.deals_by_distance
