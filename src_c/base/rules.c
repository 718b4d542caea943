#include "base/rules.h"

/* A new field would be read from beyond what compiled callers pass, or from padding that they
 * never set. */
_Static_assert(sizeof(t10_rules) == 3 * sizeof(int), "t10_rules is passed by value, and frozen");

int t10_decks_for_players(int players) {
    if (players < 2 || players > 8) return 0;
    return players == 2 ? 1 : players <= 6 ? 2 : 3;
}
