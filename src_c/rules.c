#include "rules.h"

int t10_decks_for_players(int players) {
    if (players < 2 || players > 8) return 0;
    return players == 2 ? 1 : players <= 6 ? 2 : 3;
}
