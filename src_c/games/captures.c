#include "games/captures.h"

#include "base/message.h"

/* Whether `card` takes all three of its partners at once. Only an opening table can hold them,
 * since a card that can capture must. */
static bool takes_three(int scoring, int card, uint64_t table) {
    uint64_t partners = t10_ct_partners(card);
    return scoring == T10_CT_RED && !(partners & ~table) && t10_count_bits(partners) == 3;
}

uint64_t t10_ct_choices(int scoring, int card, uint64_t table) {
    uint64_t matches = t10_ct_partners(card) & table;
    return takes_three(scoring, card, table) ? T10_BIT(t10_lowest_bit(matches)) : matches;
}

uint64_t t10_ct_haul(int scoring, int card, int capture, uint64_t table) {
    if (capture == T10_NONE) return 0;
    return takes_three(scoring, card, table) ? t10_ct_partners(card) : T10_BIT(capture);
}

static int card_points(const t10_ct_options *options, int card) {
    int rank = T10_RANK(card), suit = T10_SUIT(card);
    /* Half of a capture's 20 or 10; the 5 more for an ace is the ace's own. */
    if (options->scoring == T10_CT_PAIRS) return rank >= 10 || rank == 1 ? 10 : 5;
    if (suit == T10_DIAMONDS || suit == T10_HEARTS) return rank == 1 ? 20 : rank >= 9 ? 10 : rank;
    if (rank != 1) return 0;
    return suit == T10_SPADES ? 30 * (options->players >= 3) : 40 * (options->players == 4);
}

int t10_ct_points(const t10_ct_options *options, uint64_t cards) {
    int points = 0;
    for (; cards; cards &= cards - 1) points += card_points(options, t10_lowest_bit(cards));
    return points;
}

int t10_ct_list(uint64_t set, t10_card cards[T10_FULL_DECK]) {
    int count = 0;
    for (int suit = 0; suit < T10_SUITS; suit++)
        for (uint64_t left = set & UINT64_C(0x1111111111111) << suit; left; left &= left - 1)
            cards[count++] = (t10_card)t10_lowest_bit(left);
    return count;
}

t10_cards t10_ct_few(uint64_t set) {
    t10_cards few = {0};
    for (; set; set &= set - 1) few.cards[few.count++] = (t10_card)t10_lowest_bit(set);
    return few;
}

static bool has_turned(const t10_ct_view *view) {
    return view->turned != T10_NONE && view->actor == view->seat;
}

uint64_t t10_ct_playable(const t10_ct_view *view) {
    return has_turned(view) ? T10_BIT(view->turned) : view->hand;
}

int t10_ct_plays(const t10_ct_view *view, t10_move moves[T10_MAX_MOVES]) {
    t10_card cards[T10_FULL_DECK];
    int card_count = t10_ct_list(t10_ct_playable(view), cards), count = 0;
    for (int i = 0; i < card_count; i++) {
        uint64_t choices = t10_ct_choices(view->options.scoring, cards[i], view->table);
        if (!choices) moves[count++] = t10_move_of(T10_PLAY, T10_NONE, cards[i]);
        for (; choices; choices &= choices - 1)
            moves[count++] = (t10_move){T10_PLAY, T10_NONE, cards[i], t10_lowest_bit(choices)};
    }
    return count;
}

bool t10_ct_allows(const t10_ct_view *view, const t10_move *move, t10_message *why) {
    int card = move->card, capture = move->capture;
    if (move->kind != T10_PLAY || card < 0 || card >= T10_FULL_DECK) return false;
    if (capture < T10_NONE || capture >= T10_FULL_DECK) return false;
    if (!(t10_ct_playable(view) & T10_BIT(card))) {
        t10_say(why, has_turned(view) ? "capture.turned_first" : "move.not_held");
        t10_say_number(why, "seat", view->seat);
        t10_say_card(why, "card", has_turned(view) ? view->turned : card);
        return false;
    }
    uint64_t choices = t10_ct_choices(view->options.scoring, card, view->table);
    if (capture == T10_NONE ? !choices : (choices & T10_BIT(capture)) != 0) return true;

    t10_cards named = t10_ct_few(choices);
    t10_say(why, !choices                                                ? "capture.none"
                 : capture == T10_NONE                                   ? "capture.must"
                 : t10_ct_partners(card) & view->table & T10_BIT(capture) ? "capture.all_three"
                                                                         : "capture.other");
    t10_say_card(why, "card", card);
    if (capture != T10_NONE) t10_say_card(why, "capture", capture);
    t10_say_cards(why, "choices", named.cards, named.count);
    return false;
}

bool t10_ct_options_valid(const t10_ct_options *options) {
    return options && options->players >= 2 && options->players <= T10_CT_MAX_PLAYERS &&
           (options->scoring == T10_CT_PAIRS || options->scoring == T10_CT_RED) &&
           options->first >= 0 && options->first < options->players;
}

bool t10_ct_view_valid(const t10_ct_view *view) {
    if (!view || !t10_ct_options_valid(&view->options)) return false;
    int players = view->options.players, dealt = T10_CT_STOCK_SIZE / players;
    if (view->seat < 0 || view->seat >= players) return false;
    if (view->turned < T10_NONE || view->turned >= T10_FULL_DECK) return false;
    for (int seat = 0; seat < players; seat++)
        if (view->hand_sizes[seat] < 0 || view->hand_sizes[seat] > dealt) return false;
    return !((view->hand | view->table) & ~T10_EVERY_CARD) && t10_count_bits(view->hand) <= dealt;
}

t10_status t10_ct_view_from_cards(int scoring, int players, uint64_t hand, uint64_t table,
                                  uint64_t captured, t10_ct_view *view, t10_message *why) {
    if (!view) return T10_ERR_ARGUMENT;
    if ((hand | table | captured) & ~T10_EVERY_CARD) return T10_ERR_CARD;
    if (hand & table || (hand | table) & captured) return T10_ERR_COPIES;
    int held = t10_count_bits(hand), seen = t10_count_bits(table | captured);
    if (!players)
        for (players = T10_CT_MAX_PLAYERS; players > 2 && held * players > T10_CT_STOCK_SIZE;)
            players--;
    t10_ct_options options = {.players = players, .scoring = scoring};
    if (!t10_ct_options_valid(&options)) return T10_ERR_RULES;

    /* The seats that have played once more than this one hold a card less, and turned one. */
    int room = T10_FULL_DECK - 2 * players * held, ahead = seen > room ? (seen - room + 1) / 2 : 0;
    bool too_many = held * players > T10_CT_STOCK_SIZE;
    if (!held || too_many || ahead >= players) {
        t10_say(why, !held ? "capture.no_hand" : too_many ? "capture.held" : "capture.seen");
        t10_say_number(why, "players", players);
        t10_say_number(why, "held", held);
        t10_say_number(why, "seen", seen);
        t10_say_number(why, "most",
                       too_many ? T10_CT_STOCK_SIZE / players : room + 2 * (players - 1));
        return T10_ERR_SIZE;
    }
    options.first = (players - ahead) % players;
    *view = (t10_ct_view){.options = options, .turned = T10_NONE, .hand = hand, .table = table};
    view->captured[players - 1] = captured;
    view->stock_size = held * players - ahead;
    view->turns = T10_CT_STOCK_SIZE - view->stock_size;
    for (int seat = 0; seat < players; seat++)
        view->hand_sizes[seat] = held - (seat >= players - ahead);
    return T10_OK;
}

t10_status t10_ct_captures(int scoring, t10_card card, uint64_t table, uint64_t *named) {
    t10_ct_options options = {.players = 2, .scoring = scoring};
    if (!named) return T10_ERR_ARGUMENT;
    if (!t10_ct_options_valid(&options)) return T10_ERR_RULES;
    if (card >= T10_FULL_DECK || table & ~T10_EVERY_CARD) return T10_ERR_CARD;
    if (table & T10_BIT(card)) return T10_ERR_COPIES;
    *named = t10_ct_choices(scoring, card, table);
    return T10_OK;
}

static bool lacks_partner(int card, uint64_t pile) {
    uint64_t equals = UINT64_C(15) << (card & ~3), partners = t10_ct_partners(card);
    int held = t10_count_bits(pile & equals);
    return partners & equals ? held % 2 : t10_count_bits(pile & partners) < held;
}

t10_status t10_ct_score(int scoring, int players, uint64_t pile, int *points, t10_message *why) {
    t10_ct_options options = {.players = players, .scoring = scoring};
    if (!points) return T10_ERR_ARGUMENT;
    if (!t10_ct_options_valid(&options)) return T10_ERR_RULES;
    if (pile & ~T10_EVERY_CARD) return T10_ERR_CARD;
    for (uint64_t left = scoring == T10_CT_PAIRS ? pile : 0; left; left &= left - 1) {
        if (!lacks_partner(t10_lowest_bit(left), pile)) continue;
        t10_say(why, "capture.no_partner");
        t10_say_card(why, "card", t10_lowest_bit(left));
        return T10_ERR_SIZE;
    }
    *points = t10_ct_points(&options, pile);
    return T10_OK;
}
