# Counts over every deal. _odds.py gives them names.


def count_odds(rules):
    """The decks, the winning hands and deals, and the deals by penalty and by distance."""
    cdef Rules checked = as_rules(rules)
    cdef list raised = []
    cdef t10_cancel cancel = on_signal(raised)
    cdef t10_odds odds
    cdef t10_status status
    with nogil:
        status = t10_odds_of(checked.c, &cancel, &odds)
    if status == T10_ERR_LIMIT:
        raise RulesError(say("rules.too_many_deals"))
    require(status, raised)
    wins = odds.winning_hands, odds.winning_deals
    return odds.decks, *wins, odds.deals_by_penalty, odds.deals_by_distance
