/* The exact search of sums/makes.c has fixed room. Only bags that miss some target in small whole
 * steps ever reach it, and taking a card from such a bag gives another, so all can be tried. */
#include "sums/makes.c"

#include "check.h"

static search room;
static int tried;

static void check_room(t10_bag ranks, bool whole) {
    room.whole = whole;
    room.list_count = room.value_count = 0;
    for (t10_bag part = ranks; (part = t10_bag_next(part, ranks));)
        if (2 * t10_bag_size(part) <= t10_bag_size(ranks)) values_of(&room, part);
    CHECK(room.list_count < MOST_LISTS && room.value_count < MOST_VALUES);
    tried++;
}

static void try_bags(t10_bag ranks, int lowest) {
    for (int rank = lowest; rank <= T10_KING && t10_bag_size(ranks) < T10_MAX_HELD; rank++) {
        t10_bag more = ranks + t10_bag_one(rank);
        if (has_every_target(small_values(more))) continue;
        check_room(more, false);
        check_room(more, true);
        try_bags(more, rank);
    }
}

int main(void) {
    try_bags(0, 1);
    CHECK(tried > 10000);
    return 0;
}
