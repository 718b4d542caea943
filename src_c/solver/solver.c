#include "solver/solver.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/message.h"

int t10_copies_left(const t10_rules *rules, const t10_cards *hand, const uint8_t *supply,
                    uint64_t cards) {
    int count = 0;
    for (int place = 0; place < hand->count; place++) count -= cards >> hand->cards[place] & 1;
    if (!supply && rules->decks && !rules->jokers)
        return count + rules->decks * t10_count_bits(cards);
    for (; cards; cards &= cards - 1) {
        const int card = t10_lowest_bit(cards);
        count += supply ? supply[card] : t10_supply_of(rules, card);
    }
    return count;
}

int t10_open_swaps(const t10_position *position) {
    t10_position open = *position;
    memset(open.unseen, 0, sizeof open.unseen);
    return t10_swaps_away(t10_position_distance(&open, NULL));
}

int t10_position_outs(const t10_position *position, uint8_t copies[T10_CODES]) {
    uint64_t outs;
    int distance = t10_position_distance(position, &outs);
    memset(copies, 0, T10_CODES);
    for (; outs; outs &= outs - 1) {
        int card = t10_lowest_bit(outs);
        copies[card] = (uint8_t)(position->face_up[card] + position->unseen[card]);
    }
    return distance;
}

/* ---- Partitions ---- */

bool t10_best_split(const t10_rules *rules, const t10_cards *hand, t10_split *split) {
    t10_listing *listing = t10_grouper(rules, hand)->list(rules, hand);
    if (!listing) return false;
    listing->read(listing, 0, split, 1);
    free(listing);
    return true;
}

bool t10_split_wins(const t10_rules *rules, const t10_split *split, int card_count) {
    unsigned grouped = 0;
    int count = 0;
    for (int i = 0; i < T10_MAX_HELD; i++) {
        grouped |= split->groups[i];
        count += split->groups[i] != 0;
    }
    return card_count == rules->hand_size && grouped == (1u << card_count) - 1 &&
           (!t10_needs_each_pool(rules) || count == T10_SUITS);
}

t10_partition t10_partition_of(const t10_rules *rules, const t10_cards *hand,
                               const t10_split *split) {
    t10_partition partition = {.is_win = t10_split_wins(rules, split, hand->count)};
    t10_card *next = partition.cards;
    unsigned left = (1u << hand->count) - 1;
    for (int i = 0; i < T10_MAX_HELD; left &= ~(unsigned)split->groups[i++])
        for (unsigned places = split->groups[i]; places; places &= places - 1) {
            *next++ = hand->cards[t10_lowest_bit(places)];
            partition.group_sizes[i]++;
        }
    for (; left; left &= left - 1, partition.penalty++) *next++ = hand->cards[t10_lowest_bit(left)];
    return partition;
}

/* ---- The supply ---- */

static bool can_be_won(const t10_rules *rules) {
    const t10_cards no_cards = {0};
    return t10_table_decks(rules) || rules->traits & T10_TWO_DECKS_DO ||
           t10_distance_within(rules, &no_cards, NULL, NULL) != T10_UNREACHABLE;
}

t10_status t10_check_rules(t10_rules *rules, int players, t10_message *why) {
    if (!rules) return T10_ERR_ARGUMENT;
    t10_rules settled = *rules;
    if (t10_settle_rules(&settled, why) || (players && !t10_seat_players(&settled, players, why)))
        return T10_ERR_RULES;
    t10_rules supplied = settled;
    t10_assume_supply(&supplied, false);
    if (can_be_won(&supplied)) {
        if (!settled.decks && supplied.decks == 2) settled.traits |= T10_TWO_DECKS_DO;
        *rules = settled;
        return T10_OK;
    }
    t10_say(why, "rules.no_win");
    t10_say_number(why, "target", settled.target);
    t10_say_number(why, "hand_size", settled.hand_size);
    t10_say_text(why, "groups", t10_grouping_name(settled.groups));
    return T10_ERR_RULES;
}

void t10_assume_supply(t10_rules *rules, bool has_third_copy) {
    if (t10_states_supply(rules)) return;
    rules->decks = 2;
    if (has_third_copy || !can_be_won(rules)) rules->decks = 3;
}

/* Takes cards out of those that are `left`, and counts them in `counted` unless that is null. */
static t10_status account(const t10_rules *rules, const t10_card *cards, size_t count,
                          uint8_t *left, uint8_t *counted) {
    if (count && !cards) return T10_ERR_ARGUMENT;
    for (size_t place = 0; place < count; place++) {
        t10_card card = cards[place];
        if (card >= T10_CODES) return T10_ERR_CARD;
        if (!left[card]--) return t10_supply_of(rules, card) ? T10_ERR_COPIES : T10_ERR_RANK;
        if (counted) counted[card]++;
    }
    return T10_OK;
}

t10_status t10_make_position(const t10_cards *hand, const t10_rules *rules, const t10_table *table,
                             t10_position *position) {
    static const t10_table all_face_down = {.face_down = T10_REST};
    if (!table) table = &all_face_down;
    *position = (t10_position){*rules, table->players, 0, table->no_snatching, table->fresh_cards,
                               *hand,  {0},            {0}};
    t10_rules *stated = &position->rules;
    uint8_t *unseen = position->unseen;
    if (table->players && !t10_seat_players(stated, table->players, NULL)) return T10_ERR_RULES;
    t10_count_supply(stated, unseen);
    t10_status status = account(stated, hand->cards, hand->count, unseen, NULL);
    if (!status)
        status = account(stated, table->face_up, table->face_up_count, unseen, position->face_up);
    if (!status) status = account(stated, table->gone, table->gone_count, unseen, NULL);
    if (status) return status;
    if (!t10_states_supply(stated)) {
        t10_assume_supply(stated, memchr(unseen, 0, T10_CARDS));
        const uint8_t left_out = (uint8_t)(T10_MAX_DECKS - stated->decks);
        for (int card = 0; card < T10_CARDS; card++) unseen[card] -= left_out;
    }

    int room = T10_MIDDLE_SIZE - t10_must_discard(position) - (int)table->face_up_count;
    position->face_down = table->face_down == T10_REST ? room : table->face_down;
    bool fits = position->face_down >= 0 && position->face_down <= room &&
                position->face_down <= t10_copies_in_all(unseen);
    return fits ? T10_OK : T10_ERR_MIDDLE;
}
