#include "net/evaluator.h"

#include "solver/distance.h"
#include "solver/partitions.h"

/* Outputs count in 1/2^20. */
#define OUTPUT_BITS (2 * T10_UNIT_BITS)
#define MOST_ODDS (14 << OUTPUT_BITS)

#define TOLL (T10_CERTAIN / 16)
#define PATIENT_CIRCUITS 8

/* 2^odds / (1 + 2^odds), which is never quite 0 or 1. A cubic gives the power to 1 in 10,000. */
static int32_t chance_of(int32_t odds) {
    uint32_t against = (uint32_t)t10_min(odds < 0 ? -odds : odds, MOST_ODDS);
    uint32_t part = against >> (OUTPUT_BITS - 15) & 0x7FFF;
    uint32_t power = 32768 - (part * (22656 - (part * (7556 - (part * 1284 >> 15)) >> 15)) >> 15);
    uint32_t small = 2 * power >> (against >> OUTPUT_BITS);
    int32_t chance = (int32_t)(((uint64_t)small << 16) / (T10_CERTAIN + small));
    return odds < 0 ? chance : T10_CERTAIN - chance;
}

static t10_prospect prospect_of(int32_t odds, int32_t penalty) {
    int32_t win = chance_of(odds);
    int64_t loss = t10_max(t10_min(penalty, T10_HAND_SIZE << OUTPUT_BITS), 0);
    loss = loss * (T10_CERTAIN - win) >> OUTPUT_BITS;
    return (t10_prospect){win, T10_WIN_POINTS * win - (int32_t)loss};
}

t10_suit_cards t10_suit_after(t10_suit_cards cards, int suit, t10_source source, int take,
                              int discard) {
    if (take != T10_NONE && T10_SUIT(take) == suit) {
        cards.held += t10_one(T10_RANK(take));
        *(source == T10_FACE_UP ? &cards.face_up : &cards.unseen) -= t10_one(T10_RANK(take));
    }
    if (discard != T10_NONE && T10_SUIT(discard) == suit) {
        cards.held -= t10_one(T10_RANK(discard));
        cards.face_up += t10_one(T10_RANK(discard));
    }
    return cards;
}

/* A face-up card that goes back on the seat's own turn is no news to anyone. */
int t10_fresh_card(const t10_situation *situation, t10_source source, int take, int discard) {
    bool idles = take == discard && source == T10_FACE_UP && situation->moment != T10_OTHERS_TURN;
    return idles ? T10_NONE : discard;
}

static void appraise_suit(const t10_appraisal *appraisal, int suit, t10_source source, int take,
                          int discard, t10_appraised_suit *result, t10_layer *active) {
    const t10_suit_prices *prices = &appraisal->prices[suit];
    t10_rows rows;
    t10_suit_inputs(appraisal->situation, prices, suit,
                    t10_suit_after(prices->cards, suit, source, take, discard),
                    discard == T10_NONE ? 0 : T10_RANK(discard), &result->summary, &rows);
    appraisal->arithmetic->suit(appraisal->network, &rows, active, &result->mixed);
}

static int shortfall(t10_hand_facts facts) {
    return facts.penalty + (facts.distance == T10_UNREACHABLE ? T10_HAND_SIZE : facts.distance);
}

/* Patience runs out as a round drags on. */
static int32_t toll_of(const t10_situation *situation, t10_hand_facts before,
                       t10_hand_facts after) {
    if (shortfall(after) < shortfall(before)) return 0;
    if (situation->position.face_down) return situation->moment == T10_OTHERS_TURN ? TOLL : 0;
    int overtime = situation->remembers ? situation->recall.circuit - PATIENT_CIRCUITS : 0;
    return TOLL + t10_max(t10_min(overtime, 30), 0) * (TOLL / 2);
}

static t10_choice weigh_hand(const t10_appraisal *appraisal, const t10_situation *situation,
                             const t10_layer *table, const t10_appraised_suit *const *suits,
                             int take, int discard) {
    const t10_suit_summary *summaries[T10_SUITS];
    const t10_layer *parts[T10_SUITS + 1] = {[T10_SUITS] = table};
    for (int suit = 0; suit < T10_SUITS; suit++) {
        summaries[suit] = &suits[suit]->summary;
        parts[suit] = &suits[suit]->mixed;
    }
    t10_rows rows;
    t10_hand_facts facts = t10_hand_inputs(situation, summaries, discard, take != discard, &rows);
    t10_prospect won = {T10_CERTAIN, T10_WINNING_POINTS};
    t10_choice choice = {take, discard, facts, {won, won}, 0};
    if (!facts.distance) return choice;

    int32_t out[T10_OUTPUTS];
    appraisal->arithmetic->hand(appraisal->network, parts, &rows, facts.rarity, out);
    choice.value.mixed = prospect_of(out[T10_ODDS], out[T10_PENALTY]);
    choice.value.experts = prospect_of(out[T10_ODDS] + out[T10_EXPERT_ODDS],
                                       out[T10_PENALTY] + out[T10_EXPERT_PENALTY]);
    if (take != discard) choice.toll = toll_of(situation, appraisal->kept.after, facts);
    return choice;
}

static void appraise_table(const t10_appraisal *appraisal, const t10_situation *situation,
                           t10_layer *table) {
    t10_rows rows;
    t10_table_inputs(situation, &rows);
    appraisal->arithmetic->table(appraisal->network, &rows, table);
}

static t10_choice weigh_as_it_is(const t10_appraisal *appraisal, const t10_situation *situation,
                                 const t10_layer *table) {
    const t10_appraised_suit *now = appraisal->suits, *suits[] = {now, now + 1, now + 2, now + 3};
    return weigh_hand(appraisal, situation, table, suits, T10_NONE, T10_NONE);
}

void t10_appraise(const t10_network *network, const t10_situation *situation,
                  t10_appraisal *appraisal) {
    appraisal->network = network;
    appraisal->arithmetic = t10_chosen_arithmetic();
    appraisal->situation = situation;
    appraise_table(appraisal, situation, &appraisal->table);
    for (int suit = 0; suit < T10_SUITS; suit++) {
        t10_price_suit(&situation->position, suit, &appraisal->prices[suit]);
        appraise_suit(appraisal, suit, T10_FACE_UP, T10_NONE, T10_NONE, &appraisal->suits[suit],
                      &appraisal->active[suit]);
    }
    appraisal->kept = weigh_as_it_is(appraisal, situation, &appraisal->table);

    /* From the highest rank down: of two equal discards, the higher is of less use to others. */
    appraisal->held_count = 0;
    appraisal->appraised_without = 0;
    for (int card = T10_CARDS - 1; card >= 0 && appraisal->held_count < T10_HAND_SIZE; card--) {
        appraisal->held[appraisal->held_count] = card;
        appraisal->held_count += t10_pile_copies(&situation->position.hand, card) > 0;
    }
}

t10_value t10_value_of_keeping(const t10_network *network, const t10_situation *situation) {
    t10_appraisal appraisal;
    t10_appraise(network, situation, &appraisal);
    return appraisal.kept.value;
}

/* A bit for each held card that is worth a thought in a hurry. The tables know nothing of cards
 * that are gone, so where those matter every card is. */
static unsigned likely_discards(const t10_appraisal *appraisal, int take) {
    const t10_piles *position = &appraisal->situation->position;
    const uint8_t *overlaps = t10_overlap_table(position->sums, position->decks);
    const uint8_t *groups = t10_group_table(position->sums);
    int distance = t10_hand_distance(overlaps, &position->hand);
    int penalty = t10_hand_penalty(groups, &position->hand);
    if (distance != appraisal->kept.after.distance) return ~0u;
    unsigned likely = 0;
    for (int i = 0; i < appraisal->held_count; i++) {
        t10_pile hand = position->hand;
        t10_pile_remove(&hand, appraisal->held[i]);
        t10_pile_add(&hand, take);
        unsigned no_further = t10_hand_distance(overlaps, &hand) <= distance;
        likely |= (no_further | (t10_hand_penalty(groups, &hand) < penalty)) << i;
    }
    return likely;
}

static const t10_appraised_suit *suit_without(t10_appraisal *appraisal, int place) {
    int card = appraisal->held[place];
    t10_layer active;
    if (!(appraisal->appraised_without >> place & 1))
        appraise_suit(appraisal, T10_SUIT(card), T10_FACE_UP, T10_NONE, card,
                      &appraisal->without[place], &active);
    appraisal->appraised_without |= 1u << place;
    return &appraisal->without[place];
}

int t10_weigh_take(t10_appraisal *appraisal, t10_source source, int take, bool hasty,
                   t10_choice choices[T10_MAX_DISCARDS]) {
    const t10_situation *situation = appraisal->situation;
    const t10_appraised_suit *now = appraisal->suits;
    t10_appraised_suit with, swapped;
    t10_layer active;
    int suit = T10_SUIT(take), count = 1;
    unsigned likely = hasty ? likely_discards(appraisal, take) : ~0u;
    bool with_appraised = false;

    choices[0] = appraisal->kept;
    choices[0].take = choices[0].discard = take;
    bool back_is_news = t10_fresh_card(situation, source, take, take) != T10_NONE;
    for (int place = -back_is_news; place < appraisal->held_count; place++) {
        int discard = place < 0 ? take : appraisal->held[place];
        if (place >= 0 && (discard == take || !(likely >> place & 1))) continue;
        const t10_appraised_suit *suits[] = {now, now + 1, now + 2, now + 3};
        if (T10_SUIT(discard) == suit) {
            appraise_suit(appraisal, suit, source, take, discard, &swapped, &active);
            suits[suit] = &swapped;
        } else {
            if (!with_appraised)
                appraise_suit(appraisal, suit, source, take, T10_NONE, &with, &active);
            with_appraised = true;
            suits[suit] = &with;
            suits[T10_SUIT(discard)] = suit_without(appraisal, place);
        }
        choices[place < 0 ? 0 : count++] =
            weigh_hand(appraisal, situation, &appraisal->table, suits, take, discard);
    }
    return count;
}

t10_value t10_glance_at_draw(const t10_appraisal *appraisal) {
    t10_situation drawing = *appraisal->situation;
    t10_layer table;
    drawing.moment = T10_ABOUT_TO_DRAW;
    appraise_table(appraisal, &drawing, &table);
    return weigh_as_it_is(appraisal, &drawing, &table).value;
}

void t10_face_down_odds(const t10_appraisal *appraisal, int32_t odds[T10_CARDS]) {
    for (int card = 0; card < T10_CARDS; card++) {
        const int16_t *weights = appraisal->network->face_down[T10_RANK(card) - 1];
        const int16_t *active = appraisal->active[T10_SUIT(card)].sums;
        int32_t sum = 0;
        for (int i = 0; i < T10_WIDTH; i++) sum += active[i] * weights[i];
        int each = t10_min(t10_max(T10_UNIT + sum / T10_UNIT, T10_UNIT / 8), 4 * T10_UNIT);
        odds[card] = each * t10_pile_copies(&appraisal->situation->position.unseen, card);
    }
}
