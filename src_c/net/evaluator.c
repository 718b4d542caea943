#include "net/evaluator.h"

#include "base/cpu.h"

/* Outputs count in 1/2^20. */
#define OUTPUT_BITS (2 * T10_UNIT_BITS)
#define MOST_ODDS (14 << OUTPUT_BITS)

/* The vector path, unless batches run on the portable kernel. */
static const t10_arithmetic *chosen_arithmetic(void) {
#if T10_X86_KERNELS
    if (t10_chosen_instructions() >= T10_AVX2) return &t10_arithmetic_avx2;
#elif T10_NEON_KERNELS
    if (t10_chosen_instructions() == T10_NEON) return &t10_arithmetic_neon;
#endif
    return &t10_arithmetic_portable;
}

/* 2^odds / (1 + 2^odds), which is never quite 0 or 1. A cubic gives the power to 1 in 10,000. */
static int32_t chance_of(int32_t odds) {
    uint32_t against = (uint32_t)t10_min(odds < 0 ? -odds : odds, MOST_ODDS);
    uint32_t part = against >> (OUTPUT_BITS - 15) & 0x7FFF;
    uint32_t power = 32768 - (part * (22656 - (part * (7556 - (part * 1284 >> 15)) >> 15)) >> 15);
    uint32_t small = 2 * power >> (against >> OUTPUT_BITS);
    /* One less the chance against, rounded so that a division of 32 bits will do. */
    int32_t chance = T10_CERTAIN - 1 - (int32_t)(UINT32_MAX / (T10_CERTAIN + small));
    return odds < 0 ? chance : T10_CERTAIN - chance;
}

static t10_prospect prospect_of(int32_t odds, int32_t penalty) {
    int32_t win = chance_of(odds);
    int64_t loss = t10_max(t10_min(penalty, T10_HAND_SIZE << OUTPUT_BITS), 0);
    loss = loss * (T10_CERTAIN - win) >> OUTPUT_BITS;
    return (t10_prospect){win, T10_WIN_POINTS * win - (int32_t)loss};
}

/* ---- One swap: either of its cards may be T10_NONE ---- */

typedef struct swap {
    int take, discard;
    int fresh; /* The card that it leaves on offer. */
} swap;

/* A face-up card that goes back on the seat's own turn is no news to anyone. */
static swap swap_of(const t10_appraisal *appraisal, int take, int discard) {
    bool idles =
        take == discard && appraisal->source == T10_FACE_UP && appraisal->situation.own_turn;
    return (swap){take, discard, idles ? T10_NONE : discard};
}

static bool is_of(int card, int suit) { return card != T10_NONE && T10_SUIT(card) == suit; }

static t10_suit_cards cards_after(const t10_appraisal *appraisal, int suit, swap made) {
    t10_suit_cards cards = appraisal->prices[suit].cards;
    if (is_of(made.take, suit)) {
        t10_holding *source = appraisal->source == T10_FACE_UP ? &cards.face_up : &cards.unseen;
        cards.held += t10_one(T10_RANK(made.take));
        *source -= t10_one(T10_RANK(made.take));
    }
    if (is_of(made.discard, suit)) {
        cards.held -= t10_one(T10_RANK(made.discard));
        cards.face_up += t10_one(T10_RANK(made.discard));
    }
    return cards;
}

static int rank_in(int card, int suit) { return is_of(card, suit) ? T10_RANK(card) : 0; }

static t10_layer appraise_suit(const t10_appraisal *appraisal, int suit, swap made,
                               t10_appraised_suit *result) {
    const t10_situation *situation = &appraisal->situation;
    const t10_suit_prices *prices = &appraisal->prices[suit];
    const t10_suit_cards cards = cards_after(appraisal, suit, made);
    const int changed[] = {rank_in(made.take, suit),
                           made.take == made.discard ? 0 : rank_in(made.discard, suit)};
    t10_rows more, fewer;
    t10_layer active;
    more.count = fewer.count = 0;
    for (int i = 0; i < 2; i++) {
        if (!changed[i]) continue;
        t10_rank_inputs(situation, suit, prices->cards, changed[i], &fewer);
        t10_rank_inputs(situation, suit, cards, changed[i], &more);
    }
    t10_holding_inputs(situation, prices, suit, cards, rank_in(made.fresh, suit), &result->summary,
                       &more);
    appraisal->arithmetic->suit(appraisal->network, &appraisal->lasting[suit], &more, &fewer,
                                &active, &result->mixed);
    return active;
}

static t10_hand_facts hand_inputs(const t10_appraisal *appraisal,
                                  const t10_appraised_suit *const *suits, swap made,
                                  t10_rows *rows) {
    const t10_suit_summary *summaries[T10_SUITS];
    for (int suit = 0; suit < T10_SUITS; suit++) summaries[suit] = &suits[suit]->summary;
    return t10_hand_inputs(&appraisal->situation, summaries, made.fresh, made.take != made.discard,
                           rows);
}

static t10_estimate estimate(const t10_appraisal *appraisal, const t10_appraised_suit *const *suits,
                             swap made) {
    t10_rows rows;
    t10_estimate found = {.after = hand_inputs(appraisal, suits, made, &rows)};
    if (!found.after.distance) return found;
    const t10_layer *parts[T10_SUITS + 1] = {[T10_SUITS] = &appraisal->table};
    for (int suit = 0; suit < T10_SUITS; suit++) parts[suit] = &suits[suit]->mixed;
    appraisal->arithmetic->hand(appraisal->network, parts, &rows, found.after.rarity,
                                found.outputs);
    return found;
}

#define EACH_OF(suits) {(suits), (suits) + 1, (suits) + 2, (suits) + 3}

static const swap no_swap = {T10_NONE, T10_NONE, T10_NONE};

void t10_appraise(const t10_network *network, const t10_situation *situation, t10_source source,
                  t10_appraisal *appraisal) {
    const t10_appraised_suit *suits[] = EACH_OF(appraisal->suits);
    t10_rows rows;
    appraisal->network = network;
    appraisal->arithmetic = chosen_arithmetic();
    appraisal->situation = *situation;
    appraisal->source = source;
    appraisal->taken = T10_NONE;
    appraisal->laid_count = 0;
    t10_table_inputs(situation, &rows);
    appraisal->arithmetic->sum(network->table_rows, &rows, &appraisal->table);
    for (int suit = 0; suit < T10_SUITS; suit++) {
        t10_price_suit(&situation->position, suit, appraisal->arithmetic->reach,
                       &appraisal->prices[suit]);
        rows.count = 0;
        t10_suit_inputs(situation, suit, appraisal->prices[suit].cards, &rows);
        appraisal->arithmetic->sum(network->suit_rows, &rows, &appraisal->lasting[suit]);
        appraisal->active[suit] = appraise_suit(appraisal, suit, no_swap, &appraisal->suits[suit]);
    }
    appraisal->kept = estimate(appraisal, suits, no_swap);
}

static const t10_appraised_suit *suit_with(t10_appraisal *appraisal, int card) {
    if (appraisal->taken != card)
        appraise_suit(appraisal, T10_SUIT(card), (swap){card, T10_NONE, T10_NONE},
                      &appraisal->with);
    appraisal->taken = card;
    return &appraisal->with;
}

static const t10_appraised_suit *suit_without(t10_appraisal *appraisal, int card) {
    int place = 0;
    while (place < appraisal->laid_count && appraisal->laid[place] != card) place++;
    if (place == appraisal->laid_count) {
        appraisal->laid[appraisal->laid_count++] = card;
        appraise_suit(appraisal, T10_SUIT(card), (swap){T10_NONE, card, card},
                      &appraisal->without[place]);
    }
    return &appraisal->without[place];
}

t10_estimate t10_estimate_swap(t10_appraisal *appraisal, int take, int discard) {
    const t10_appraised_suit *suits[] = EACH_OF(appraisal->suits);
    const swap made = swap_of(appraisal, take, discard);
    t10_appraised_suit swapped;
    if (made.fresh == T10_NONE) return appraisal->kept;
    if (is_of(take, T10_SUIT(discard))) {
        appraise_suit(appraisal, T10_SUIT(take), made, &swapped);
        suits[T10_SUIT(take)] = &swapped;
    } else {
        if (take != T10_NONE) suits[T10_SUIT(take)] = suit_with(appraisal, take);
        suits[T10_SUIT(discard)] = suit_without(appraisal, discard);
    }
    return estimate(appraisal, suits, made);
}

t10_estimate t10_estimate_keeping(const t10_appraisal *appraisal, int take, int discard) {
    const t10_appraised_suit *suits[] = EACH_OF(appraisal->suits);
    t10_appraised_suit swapped[T10_SUITS];
    for (int suit = 0; suit < T10_SUITS; suit++) {
        if (!is_of(take, suit) && !is_of(discard, suit)) continue;
        appraise_suit(appraisal, suit, (swap){take, discard, T10_NONE}, &swapped[suit]);
        suits[suit] = &swapped[suit];
    }
    return estimate(appraisal, suits, no_swap);
}

t10_hand_facts t10_facts_with(t10_appraisal *appraisal, int take) {
    const t10_appraised_suit *suits[] = EACH_OF(appraisal->suits);
    t10_rows unused;
    suits[T10_SUIT(take)] = suit_with(appraisal, take);
    return hand_inputs(appraisal, suits, no_swap, &unused);
}

int t10_swap_inputs(const t10_appraisal *appraisal, int take, int discard,
                    t10_rows suits[T10_SUITS], t10_rows *table) {
    const swap made = swap_of(appraisal, take, discard);
    t10_appraised_suit each[T10_SUITS];
    const t10_appraised_suit *all[] = EACH_OF(each);
    t10_rows hand;
    for (int suit = 0; suit < T10_SUITS; suit++) {
        const t10_suit_cards cards = cards_after(appraisal, suit, made);
        suits[suit].count = 0;
        t10_suit_inputs(&appraisal->situation, suit, cards, &suits[suit]);
        t10_holding_inputs(&appraisal->situation, &appraisal->prices[suit], suit, cards,
                           rank_in(made.fresh, suit), &each[suit].summary, &suits[suit]);
    }
    int rarity = hand_inputs(appraisal, all, made, &hand).rarity;
    t10_table_inputs(&appraisal->situation, table);
    for (int i = 0; i < hand.count; i++) table->rows[table->count++] = hand.rows[i];
    return rarity;
}

void t10_face_down_odds(const t10_appraisal *appraisal, int32_t odds[T10_CARDS]) {
    uint16_t counted[T10_CARDS];
    t10_loose_odds(&appraisal->situation.position, appraisal->situation.shuffled, counted);
    for (int card = 0; card < T10_CARDS; card++) {
        const int16_t *weights = appraisal->network->face_down[T10_RANK(card) - 1];
        const int16_t *active = appraisal->active[T10_SUIT(card)].sums;
        int32_t sum = 0;
        for (int i = 0; i < T10_WIDTH; i++) sum += active[i] * weights[i];
        int each = t10_min(t10_max(T10_UNIT + sum / T10_UNIT, T10_UNIT / 8), 4 * T10_UNIT);
        odds[card] = each * counted[card];
    }
}

/* ---- At a table of experts ---- */

int t10_table_kind(const t10_situation *situation) {
    const t10_piles *position = &situation->position;
    int table = (position->sums >= T10_SUMS_ALL) * (T10_MAX_PLAYERS - 1) + position->players - 2;
    int stage = position->face_down ? T10_SOME_FACE_DOWN : T10_ALL_FACE_UP;
    return (table * 2 + situation->fresh_cards) * T10_STAGES +
           (situation->is_late ? T10_LATE : stage);
}

t10_prospect t10_calibrated(t10_calibration calibration, const t10_estimate *estimate) {
    if (!estimate->after.distance) return (t10_prospect){T10_CERTAIN, T10_WIN_POINTS * T10_CERTAIN};
    const int32_t odds = t10_max(t10_min(estimate->outputs[T10_ODDS], MOST_ODDS), -MOST_ODDS);
    return prospect_of(calibration.level * T10_UNIT + odds / T10_UNIT * calibration.slope,
                       estimate->outputs[T10_PENALTY] / T10_UNIT * calibration.penalty);
}

int32_t t10_risk_of(const t10_estimate *estimate) {
    return estimate->after.distance ? chance_of(estimate->outputs[T10_RISK]) : 0;
}
