#include "advice/chooser.h"

#include "base/cancel.h"
#include "solver/solver.h"

typedef struct chooser {
    const t10_question *question;
    t10_valuer *valuer;
    int open_swaps;     /* To a win that lies face up, if that comes first; else T10_FAR_OFF. */
    bool is_lost;       /* No win is left, so the penalty comes first. */
    bool may_draw;      /* In this turn: now, or in place of the face-up card just taken. */
    bool must_gain;     /* Whether a swap has to gain something that lasts. */
    uint64_t of_no_use; /* Face-up cards. */
    int count, leader;
    t10_choice listed[T10_MAX_SWAPS];
    int8_t certainties[T10_MAX_SWAPS];
} chooser;

static bool is_draw(const t10_choice *choice) { return choice->take < 0; }
static bool keeps(const t10_choice *choice) {
    return !is_draw(choice) && choice->take == choice->discard;
}

/* ---- What is known exactly ---- */

static void find_what_is_known(chooser *c) {
    const t10_position *position = &c->question->position;
    c->open_swaps = T10_FAR_OFF;
    c->is_lost = false;
    if (position->players && c->valuer->forecasts) return;
    c->is_lost = t10_position_distance(position, NULL) == T10_UNREACHABLE;
    if (position->face_down || (position->fresh_cards && c->question->view)) return;
    c->open_swaps = t10_open_swaps(position);
}

/* A hand with a card too many has taken its step already. */
static bool is_on_the_open_way(const chooser *c, int take, int discard) {
    const t10_position *position = &c->question->position;
    if (c->open_swaps == T10_FAR_OFF) return false;
    const t10_position after = t10_after(position, take, discard);
    return t10_open_swaps(&after) < c->open_swaps + t10_must_discard(position);
}

/* Higher is better. A face-down card can only lower the penalty, or the distance. */
static int certainty(const chooser *c, const t10_choice *choice, bool on_the_open_way) {
    if (c->is_lost) return -2 - 2 * choice->penalty + is_draw(choice);
    if (!choice->distance && !is_draw(choice)) return 2;
    if (on_the_open_way || !c->question->stalled) return on_the_open_way;
    return -2 * t10_min(choice->distance, T10_MAX_HAND) + is_draw(choice) - 1;
}

/* ---- The choices ---- */

static int64_t merit_of(const chooser *c, int place) {
    return c->certainties[place] * (INT64_C(1) << 32) + c->listed[place].worth.points;
}

static void add(chooser *c, bool on_the_open_way) {
    c->certainties[c->count] = (int8_t)certainty(c, &c->listed[c->count], on_the_open_way);
    if (merit_of(c, c->count) > merit_of(c, c->leader)) c->leader = c->count;
    c->count++;
}

static void add_swap(chooser *c, int take, int discard) {
    bool on_the_open_way = is_on_the_open_way(c, take, discard);
    bool may_give_up = c->question->best_only && !c->question->stalled && c->count &&
                       !on_the_open_way && !c->is_lost;
    c->listed[c->count] = (t10_choice){.take = take, .discard = discard};
    if (c->valuer->weigh(c->valuer, &c->listed[c->count],
                         may_give_up ? &c->listed[c->leader] : NULL))
        add(c, on_the_open_way);
}

static uint64_t held_cards(const t10_cards *hand) {
    uint64_t cards = 0;
    for (int place = 0; place < hand->count; place++) cards |= T10_BIT(hand->cards[place]);
    return cards;
}

static void add_other_discards(chooser *c, int take) {
    uint64_t held = held_cards(&c->question->position.hand);
    for (int nth = 0; nth < T10_CODES; nth++) {
        const int card = t10_nth_discard(nth);
        if (held >> card & 1 && card != take) add_swap(c, take, card);
    }
}

/* The card that the hand does best without, of those that some nearest win does not need. If such a
 * win lies face up, it is one of those. */
static t10_choice spare_card(const chooser *c) {
    t10_position without = c->question->position;
    const t10_cards *hand = &c->question->position.hand;
    const int distance = t10_position_distance(&without, NULL);
    const bool is_open = t10_open_swaps(&without) == distance;
    t10_choice best = {.discard = T10_NONE};
    for (int place = hand->count - 1; place >= 0; place--) {
        t10_choice choice = {.take = T10_NONE, .discard = hand->cards[place]};
        c->valuer->weigh(c->valuer, &choice, NULL);
        if (best.discard != T10_NONE && choice.worth.points <= best.worth.points) continue;
        without = c->question->position;
        t10_lay(&without, choice.discard);
        int swaps = is_open ? t10_open_swaps(&without) : t10_position_distance(&without, NULL);
        if (!distance || swaps == distance) best = choice;
    }
    return best;
}

static void add_draw(chooser *c) {
    t10_choice *draw = &c->listed[c->count];
    const int take = c->question->may_refresh ? T10_FRESH_CARDS : T10_FACE_DOWN;
    *draw = (t10_choice){.take = take, .discard = T10_NONE};
    c->valuer->weigh_draw(c->valuer, draw);
    add(c, false);
}

static void name_spare_card(const chooser *c, t10_choice *draw) {
    const t10_choice spare = spare_card(c);
    draw->discard = spare.discard;
    draw->risk = spare.risk;
}

static void find_use(chooser *c, int card) {
    if (c->open_swaps != T10_FAR_OFF || !c->must_gain) return;
    if (!c->valuer->has_use_for(c->valuer, card)) c->of_no_use |= T10_BIT(card);
}

static void add_take(chooser *c, int card) {
    add_swap(c, card, card);
    find_use(c, card);
    if (!c->question->best_only || !(c->of_no_use >> card & 1)) add_other_discards(c, card);
}

/* False if it was cancelled. */
static bool list_choices(chooser *c) {
    const t10_question *question = c->question;
    const t10_position *position = &question->position;
    if (t10_must_discard(position)) {
        int taken = t10_card_too_many(question);
        if (!question->snatched) add_swap(c, taken, taken);
        if (!question->drew && question->taken != T10_NONE) find_use(c, taken);
        add_other_discards(c, taken);
        /* A hand of nothing but the snatched card has no other to lay. */
        if (!c->count) add_swap(c, taken, taken);
    } else if (question->offered != T10_NONE) {
        add_take(c, question->offered);
    } else {
        if (c->may_draw) add_draw(c);
        for (int card = T10_CODES - 1; card >= 0; card--) {
            if (!position->face_up[card]) continue;
            if (!c->valuer->forecasts && t10_cancelled(question->cancel)) return false;
            add_take(c, card);
        }
    }
    return true;
}

/* ---- The order ---- */

static bool makes_progress(const chooser *c, int place) {
    const t10_question *question = c->question;
    const t10_choice *choice = &c->listed[place];
    bool turned_a_card = t10_must_discard(&question->position) &&
                         (question->drew || question->taken == T10_NONE);
    if (is_draw(choice) || turned_a_card || c->certainties[place] > 0) return true;
    if (keeps(choice)) return !c->may_draw;
    if (!c->must_gain) return true;
    return !(c->of_no_use >> choice->take & 1) && c->valuer->gains_by(c->valuer, choice);
}

int t10_discard_due(int stalled, int distance, const int *distances, int count) {
    const int most = distance + (stalled % 3 == 0);
    int places[T10_MAX_HAND], spare = 0;
    for (int place = 0; place < count; place++) {
        if (distances[place] < distance) return T10_NONE;
        if (distances[place] <= most) places[spare++] = place;
    }
    return spare ? places[stalled % spare] : T10_NONE;
}

/* The place of the choice that is due, or T10_NONE. The first one listed lays the card back. */
static int card_due(const chooser *c) {
    const int stalled = c->question->stalled, distance = c->listed->distance;
    int distances[T10_MAX_HAND];
    if (!stalled || !c->question->drew || !distance || c->is_lost) return T10_NONE;
    for (int place = 1; place < c->count; place++) {
        if (c->certainties[place] > 0) return T10_NONE;
        distances[place - 1] = c->listed[place].distance;
    }
    const int due = t10_discard_due(stalled, distance, distances, c->count - 1);
    return due == T10_NONE ? due : due + 1;
}

/* A swap is explained by a count that it improves. Failing that, it is simpler to make none. */
static bool is_easier_to_explain(const t10_choice *a, const t10_choice *b) {
    if (a->distance != b->distance) return a->distance < b->distance;
    if (a->outs != b->outs) return a->outs > b->outs;
    if (a->penalty != b->penalty) return a->penalty < b->penalty;
    return (is_draw(a) || keeps(a)) && !is_draw(b) && !keeps(b);
}

/* Of `count` choices in order, the place of the first that makes progress, or of one as good that
 * is easier to explain. If none of the surest makes progress, it is the first. */
static int pick(const chooser *c, const uint8_t *order, int count) {
    int first = 0, end = 0;
    while (end < count && c->certainties[order[end]] == c->certainties[*order]) end++;
    while (first < end && !makes_progress(c, order[first])) first++;
    if (first == end) return *order;
    int32_t least = c->listed[order[first]].worth.points - c->valuer->doubt;
    for (int i = first + 1; i < end && c->listed[order[i]].worth.points >= least; i++)
        if (is_easier_to_explain(&c->listed[order[i]], &c->listed[order[first]]) &&
            makes_progress(c, order[i]))
            first = i;
    return order[first];
}

/* A swap's discard is picked as it will be once the card has been taken: only a snatched one cannot
 * go back. */
static int first_choice(const chooser *c, const uint8_t *order) {
    const int due = card_due(c), first = due == T10_NONE ? pick(c, order, c->count) : due;
    const t10_choice *choice = &c->listed[first];
    if (t10_must_discard(&c->question->position) || is_draw(choice) || keeps(choice)) return first;
    uint8_t discards[T10_MAX_HAND + 1];
    int count = 0;
    for (const uint8_t *place = order; place < order + c->count; place++) {
        const t10_choice *other = &c->listed[*place];
        if (other->take == choice->take && (!keeps(other) || c->question->offered == T10_NONE))
            discards[count++] = *place;
    }
    return pick(c, discards, count);
}

int t10_choose(const t10_question *question, t10_valuer *valuer,
               t10_choice choices[T10_MAX_SWAPS]) {
    const t10_position *position = &question->position;
    chooser c;
    c.question = question;
    c.valuer = valuer;
    c.of_no_use = 0;
    c.count = c.leader = 0;
    bool could_refresh = t10_must_discard(position) && question->view && position->fresh_cards;
    bool own_turn = question->offered == T10_NONE && !question->snatched;
    c.may_draw = own_turn && (position->face_down || question->may_refresh || could_refresh);
    c.must_gain = own_turn ? !question->locks_soon : question->stalled || !valuer->forecasts;
    find_what_is_known(&c);
    if (!list_choices(&c)) return 0;

    /* Of equals, the earlier stays first. */
    uint8_t order[T10_MAX_SWAPS] = {0};
    int64_t merits[T10_MAX_SWAPS];
    for (int i = 0; i < c.count; i++) {
        int place = i;
        int64_t merit = merit_of(&c, i);
        for (; place && merits[place - 1] < merit; place--) {
            merits[place] = merits[place - 1];
            order[place] = order[place - 1];
        }
        merits[place] = merit;
        order[place] = (uint8_t)i;
    }
    const int first = first_choice(&c, order);
    if (is_draw(c.listed) && !question->moves_only && (!first || !question->best_only))
        name_spare_card(&c, c.listed);
    choices[0] = c.listed[first];
    for (int i = 0, count = 1; i < c.count; i++)
        if (order[i] != first) choices[count++] = c.listed[order[i]];
    return c.count;
}
