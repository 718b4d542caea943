#include "net/inputs.h"

#include "base/cpu.h"
#include "solver/distance.h"

/* The bytes of t10_suit_summary.outs. A free card is one that every other seat has let go. */
enum { UNSEEN_OUTS = 0, LOW_OUTS = 8, FREE_OUTS = 16, OPEN_OUTS = 24 };

/* Added to a suit's rarity, which a sum over many groups could take below 0. */
#define RARITY_FLOOR 16

static inline void name(t10_rows *rows, int row) { rows->rows[rows->count++] = (uint16_t)row; }

/* Without a branch, which would be mispredicted half the time. */
static inline void name_if(t10_rows *rows, bool holds, int row) {
    rows->rows[rows->count] = (uint16_t)row;
    rows->count += holds;
}

/* `value` as one of `count` classes: the last holds all that are larger. */
static inline int among(int value, int count) { return t10_max(t10_min(value, count - 1), 0); }

static int stage_of(const t10_piles *position) { return (position->face_down + 2) / 3; }
static int crowd_of(const t10_piles *position) { return among((position->players - 1) / 2, 4); }

static int table_of(const t10_piles *position) {
    return (position->players - 2) * 3 + position->decks - 1;
}

static int rules_of(const t10_situation *situation) {
    return ((int)situation->position.sums * 2 + situation->snatching) * 2 + situation->fresh_cards;
}

/* How many others may want a card; 4 if that is not known. */
static int doubt_of(const t10_situation *situation, int card) {
    return situation->remembers ? among(situation->recall.never[card], 4) : 4;
}

/* ---- One suit ---- */

/* Numbers the 20 ways for three counts to add up to at most three. */
static int copies_class(int held, int face_up, int unseen) {
    static const uint8_t first[4][4] = {{0, 4, 7, 9}, {10, 13, 15}, {16, 18}, {19}};
    return first[held][face_up] + unseen;
}

/* Numbers the 220 holdings of at most three cards. */
static int holding_class(t10_holding holding) {
    int ranks[3] = {0};
    for (int place = 2; holding; place--) {
        ranks[place] = t10_highest_rank(holding);
        holding -= t10_one(ranks[place]);
    }
    return ranks[0] + ranks[1] * (ranks[1] + 1) / 2 +
           ranks[2] * (ranks[2] + 1) * (ranks[2] + 2) / 6;
}

static void reach_inputs(const t10_reach reach[T10_SIZES], t10_suit_summary *summary,
                         t10_rows *rows) {
    for (int size = 0; size < T10_SIZES; size++) {
        t10_reach of = reach[size];
        int unseen = (int)(of.surest / T10_PRICE_UNSEEN),
            swaps = (int)(of.surest % T10_PRICE_UNSEEN);
        int surest = unseen ? 2 + among(unseen, 4) : among(swaps - (int)of.nearest, 3);
        name(rows, T10_IN_NEAREST + (size * 6 + among((int)of.nearest, 6)) * 6 + surest);
        name(rows, T10_IN_SUIT_RARITY + size * 24 + among((int)(of.rarity + RARITY_FLOOR) / 8, 24));
        summary->reach[size] = of.nearest | of.surest << 16 |
                               (uint64_t)t10_max((int)(of.rarity + RARITY_FLOOR), 0) << 32;
    }
}

void t10_rank_inputs(const t10_situation *situation, int suit, t10_suit_cards cards, int rank,
                     t10_rows *rows) {
    const t10_recall *recall = &situation->recall;
    int held = t10_copies(cards.held, rank), face_up = t10_copies(cards.face_up, rank);
    int unseen = t10_copies(cards.unseen, rank), card = T10_CARD(rank, suit);
    name(rows, T10_IN_COPIES + (rank - 1) * 20 + copies_class(held, face_up, unseen));
    if (!situation->remembers) return;
    int where = (rank - 1) * 3 + t10_max(2 * (face_up > 0), held > 0);
    bool matters = held + face_up + unseen;
    name_if(rows, matters,
            T10_IN_REFUSED + (where * 4 + among(recall->never[card], 4)) * 3 +
                among(recall->untried[card], 3));
    name_if(rows, matters & (recall->helped[card] > 0), T10_IN_HELPS + where);
}

void t10_suit_inputs(const t10_situation *situation, int suit, t10_suit_cards cards,
                     t10_rows *rows) {
    name(rows, T10_IN_SUIT_TABLE + table_of(&situation->position));
    name(rows, T10_IN_SUIT_FACE_DOWN + situation->position.face_down * 2 + situation->remembers);
    name(rows, T10_IN_SUIT_RULES + rules_of(situation));
    for (int rank = 1; rank <= T10_RANKS; rank++)
        t10_rank_inputs(situation, suit, cards, rank, rows);
    if (!situation->remembers) return;
    name(rows, T10_IN_SUIT_LAID + among(situation->recall.laid[suit], 8));
    name(rows, T10_IN_SUIT_TAKEN + among(situation->recall.taken[suit], 8));
}

static void out_inputs(const t10_situation *situation, int suit, t10_suit_cards cards,
                       const t10_reach reach[T10_SIZES], t10_suit_summary *summary,
                       t10_rows *rows) {
    uint32_t by_sizes[1 << T10_SIZES] = {0}, all = 0;
    for (uint32_t outs = reach[0].outs | reach[1].outs | reach[2].outs; outs; outs &= outs - 1) {
        int copy = t10_lowest_bit(outs), rank = copy / T10_MAX_COPIES + 1;
        int face_up = t10_copies(cards.face_up, rank), unseen = t10_copies(cards.unseen, rank);
        int sizes = (int)((reach[0].outs >> copy & 1) | (reach[1].outs >> copy & 1) << 1 |
                          (reach[2].outs >> copy & 1) << 2);
        /* Only the next copy of a card is an out. */
        bool is_out =
            (copy == T10_COPY(rank, t10_copies(cards.held, rank))) & (face_up + unseen > 0);
        name_if(
            rows, is_out,
            T10_IN_OUT + ((rank - 1) * 7 + sizes - 1) * 3 + t10_max(2 * (face_up > 0), unseen > 1));
        bool is_free = !doubt_of(situation, T10_CARD(rank, suit));
        uint32_t counts = is_out * (uint32_t)(unseen << UNSEEN_OUTS | (face_up > 0) << OPEN_OUTS |
                                              (rank <= T10_HIGHEST_LOW_RANK) * unseen << LOW_OUTS |
                                              is_free * unseen << FREE_OUTS);
        by_sizes[sizes] += counts;
        all += counts;
    }
    /* The outs at some size of a set are all but those at the other sizes alone. */
    for (int size = 1; size < 1 << T10_SIZES; size *= 2)
        for (int set = 0; set < 1 << T10_SIZES; set++)
            by_sizes[set] += set & size ? by_sizes[set - size] : 0;
    for (int set = 0; set < 1 << T10_SIZES; set++)
        summary->outs[set] = all - by_sizes[(1 << T10_SIZES) - 1 - set];
}

void t10_holding_inputs(const t10_situation *situation, const t10_suit_prices *prices, int suit,
                        t10_suit_cards cards, int fresh, t10_suit_summary *summary,
                        t10_rows *rows) {
    const uint8_t *groups = t10_group_table(situation->position.sums);
    t10_reach reach[T10_SIZES];
    t10_suit_reach(&situation->position, prices, cards, reach);
    int size = t10_holding_size(cards.held), grouped = groups[cards.held] & T10_LARGEST_GROUP;
    name(rows, T10_IN_GROUPED + among(size, 8) * 8 + among(grouped, 8));
    if (size <= 3) name(rows, T10_IN_HOLDING + holding_class(cards.held));
    if (fresh)
        name(rows, T10_IN_FRESH + (fresh - 1) * 5 + doubt_of(situation, T10_CARD(fresh, suit)));
    reach_inputs(reach, summary, rows);
    out_inputs(situation, suit, cards, reach, summary, rows);

    const t10_holding left = cards.face_up | cards.unseen, any_left = left | left >> 1;
    int open_gain = 0, unseen_gains = 0;
    T10_UNROLLED for (int rank = 1; rank <= T10_RANKS; rank++) {
        int gain = (groups[cards.held + (any_left & t10_one(rank))] & T10_LARGEST_GROUP) - grouped;
        open_gain = t10_max(open_gain, (t10_copies(cards.face_up, rank) > 0) * gain);
        unseen_gains += t10_copies(cards.unseen, rank) * gain;
    }
    summary->grouped = grouped;
    summary->open_gain = open_gain;
    summary->unseen_gains = unseen_gains;
    name(rows, T10_IN_GAIN + among(open_gain, 4) * 3 + among(unseen_gains / 6, 3));
}

/* ---- The table ---- */

void t10_table_inputs(const t10_situation *situation, t10_rows *rows) {
    const t10_piles *position = &situation->position;
    const t10_recall *recall = &situation->recall;
    int rivals = position->players - 1;
    int gone = T10_CARDS * position->decks - T10_HAND_SIZE - t10_pile_size(&position->face_up) -
               t10_pile_size(&position->unseen);
    rows->count = 0;
    name(rows, T10_IN_TABLE + table_of(position));
    name(rows, T10_IN_FACE_DOWN + position->face_down * 4 + crowd_of(position));
    name(rows, T10_IN_RULES + rules_of(situation));
    name(rows,
         T10_IN_MOMENT + situation->own_turn * 9 + (situation->remembers ? recall->wait : 8));
    name(rows, T10_IN_GONE + among((2 * gone + rivals - 1) / rivals, 12));
    if (!situation->remembers) return;

    int circuit = recall->circuit;
    name(rows, T10_IN_CIRCUIT + among(circuit < 6 ? circuit : 4 + circuit / 3, 12));
    name(rows, T10_IN_CIRCUITS_LEFT + among(recall->circuits_left - 1, 6));
    name(rows, T10_IN_LOW_LAID + among(recall->low_cards_laid, 8) * 5 + stage_of(position));
    for (int i = 0; i < rivals; i++) {
        struct t10_rival rival = recall->rivals[i];
        int order = i < recall->wait ? i > 0 : 2;
        name(rows, T10_IN_RIVAL_SWAPS + order * 8 + among(rival.swaps, 8));
        name(rows,
             T10_IN_RIVAL_QUIET + among((rival.swaps + 1) / 2, 4) * 4 + among(rival.quiet, 4));
        name(rows, T10_IN_RIVAL_LAST + (order * 4 + rival.last_turn) * 2 + !position->face_down);
        name(rows, T10_IN_RIVAL_GROUPED + among(rival.grouped, 11));
    }
}

/* ---- The whole hand ---- */

typedef struct hand_reach {
    int nearest, surest, rarity;
    uint32_t outs;
} hand_reach;

static hand_reach combine(const t10_suit_summary *const suits[T10_SUITS]) {
    /* As t10_shapes, with a bit for the size in a byte for each suit. */
    static const uint32_t shapes[T10_SHAPES] = {
        0x01010202, 0x01020102, 0x02010102, 0x01020201, 0x02010201,
        0x02020101, 0x01010104, 0x01010401, 0x01040101, 0x04010101,
    };
    int nearest[T10_SHAPES], rarity[T10_SHAPES];
    hand_reach hand = {INT16_MAX, INT16_MAX, INT16_MAX, 0};
    for (int shape = 0; shape < T10_SHAPES; shape++) {
        uint64_t sum = 0;
        for (int suit = 0; suit < T10_SUITS; suit++)
            sum += suits[suit]->reach[shapes[shape] >> (8 * suit + 1) & 3];
        hand.nearest = t10_min(hand.nearest, nearest[shape] = (uint16_t)sum);
        hand.surest = t10_min(hand.surest, (uint16_t)(sum >> 16));
        hand.rarity = t10_min(hand.rarity, rarity[shape] = (int)(sum >> 32));
    }
    uint32_t sizes = 0, likelihood = 0;
    for (int shape = 0; shape < T10_SHAPES; shape++) {
        sizes |= nearest[shape] == hand.nearest ? shapes[shape] : 0;
        likelihood += t10_likelihood((uint32_t)(rarity[shape] - hand.rarity));
    }
    hand.rarity -= (int)t10_rarity_saved(likelihood) + 3 * RARITY_FLOOR;
    for (int suit = 0; suit < T10_SUITS; suit++)
        hand.outs += suits[suit]->outs[sizes >> 8 * suit & 7];
    return hand;
}

/* What each rival has shown of wanting the card just laid. */
static void threat_inputs(const t10_situation *situation, int card, t10_rows *rows) {
    static const int kind_of_rank[] = {0, 0, 1, 1, 2, 2, 3, 3, 3, 3};
    const struct t10_rival *rival = situation->recall.rivals;
    for (int i = 1; i < situation->position.players; i++, rival++) {
        int refused = (int)(rival->let_go >> card & 1) + (int)(rival->lately >> card & 1);
        int suit =
            among(rival->known[T10_SUIT(card)], 3) * 3 + among(rival->laid[T10_SUIT(card)], 3);
        name(rows, T10_IN_THREAT + (kind_of_rank[T10_RANK(card)] * 3 + refused) * 27 + suit * 3 +
                       among(rival->swaps / 2, 3));
    }
}

static void move_inputs(const t10_situation *situation, int fresh, bool changed, t10_rows *rows) {
    const t10_recall *recall = &situation->recall;
    bool on_offer = !situation->own_turn, remembers = situation->remembers;
    int snatchers = !remembers ? 4 : on_offer && !changed ? among(recall->snatchers, 4) : 0;
    /* Only a history tells which of eleven cards is the one that was taken. */
    changed &= on_offer || remembers;
    name(rows, T10_IN_CHANGE + (on_offer * 2 + changed) * 5 + snatchers);
    if (fresh != T10_NONE)
        name(rows, T10_IN_LAID + (T10_RANK(fresh) - 1) * 5 + doubt_of(situation, fresh));
    if (!remembers) return;
    if (fresh != T10_NONE) {
        threat_inputs(situation, fresh, rows);
        name(rows, T10_IN_LAID_RISK + (on_offer * 4 + among(recall->untried[fresh], 4)) * 3 +
                       among(recall->helped[fresh], 3));
    }
    if (!changed && !situation->position.face_down && !situation->fresh_cards)
        name(rows, T10_IN_LOCK + among(recall->turns_to_lock * 4 / situation->position.players, 8));
}

t10_hand_facts t10_hand_inputs(const t10_situation *situation,
                               const t10_suit_summary *const suits[T10_SUITS], int fresh,
                               bool changed, t10_rows *rows) {
    const t10_piles *position = &situation->position;
    hand_reach hand = combine(suits);
    int penalty = T10_HAND_SIZE, open_gain = 0, unseen_gains = 0;
    for (int suit = 0; suit < T10_SUITS; suit++) {
        penalty -= suits[suit]->grouped;
        open_gain = t10_max(open_gain, suits[suit]->open_gain);
        unseen_gains += suits[suit]->unseen_gains;
    }
    int stage = stage_of(position), far = hand.nearest - 1, near = among(far, 3);
    int unseen = hand.surest / (int)T10_PRICE_UNSEEN, swaps = hand.surest % (int)T10_PRICE_UNSEEN;
    int outs = (uint8_t)(hand.outs >> UNSEEN_OUTS), open_outs = (uint8_t)(hand.outs >> OPEN_OUTS);
    int wait = situation->remembers ? among(situation->recall.wait, 5) : 5 + !situation->own_turn;

    rows->count = 0;
    name(rows, T10_IN_DISTANCE + among(far, 8) * 5 + stage);
    name(rows, T10_IN_DISTANCE_TABLE + (among(far, 5) * 4 + crowd_of(position)) * 2 +
                   situation->fresh_cards);
    name(rows, T10_IN_SUREST + among(unseen, 5) * 7 + among(swaps - 1, 7));
    name_if(rows, !unseen, T10_IN_SURE_WAIT + among(swaps - 1, 4) * 7 + wait);
    name(rows, T10_IN_OUTS + near * 20 + among(outs < 10 ? outs : 7 + outs / 3, 20));
    name(rows, T10_IN_LOW_OUTS + near * 6 + among((uint8_t)(hand.outs >> LOW_OUTS), 6));
    name(rows, T10_IN_FREE_OUTS + near * 8 + among((uint8_t)(hand.outs >> FREE_OUTS), 8));
    name(rows, T10_IN_OPEN_OUTS + among(far, 4) * 4 + among(open_outs, 4));
    penalty = t10_max(penalty, 0); /* Eleven cards may all be in groups. */
    name(rows, T10_IN_PENALTY + penalty * 5 + stage);
    name(rows, T10_IN_PENALTY_DISTANCE + penalty * 4 + among(far, 4));
    name(rows, T10_IN_PENALTY_GAIN + among(open_gain, 4) * 8 + among(unseen_gains / 8, 8));
    move_inputs(situation, fresh, changed, rows);

    bool reachable = hand.nearest < (int)T10_PRICE_GONE;
    return (t10_hand_facts){reachable ? hand.nearest : T10_UNREACHABLE, penalty, outs,
                            among(hand.rarity, (T10_RARITY_KNOTS - 1) * T10_KNOT_STEP)};
}
