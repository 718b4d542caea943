/* The Chinese Ten coach: the points that a play wins now, and what the table then promises. */
#include "base/message.h"
#include "bots/ct_coach.h"

/* Tuned on tournaments: the worth of a capture that is left for a later turn, and of one that is
 * set up by laying a card whose partner was in the same hand all along. */
#define LATER 0.7
#define SET_UP 0.35

/* What counting the cards tells one seat about its next play. */
typedef struct count {
    const t10_ct_view *view;
    uint64_t unseen;
    bool from_hand;
    int reach; /* The unseen cards that others can play before this seat plays again. */
} count;

uint64_t t10_ct_unseen(const t10_ct_view *view) {
    uint64_t seen = view->hand | view->table;
    if (view->turned != T10_NONE) seen |= T10_BIT(view->turned);
    for (int seat = 0; seat < view->options.players; seat++) seen |= view->captured[seat];
    return T10_EVERY_CARD & ~seen;
}

static count count_cards(const t10_ct_view *view) {
    count made = {view, t10_ct_unseen(view), t10_ct_playable(view) == view->hand, 0};
    /* Each other seat that has cards plays one and turns one. */
    for (int seat = 0; seat < view->options.players; seat++)
        if (seat != view->seat && view->hand_sizes[seat]) made.reach += view->hand_sizes[seat] + 1;
    return made;
}

/* Exact: with 52 cards it stays below 2^53. */
static double ways_to_choose(int chosen, int all) {
    uint64_t ways = chosen <= all;
    for (int i = 1; i <= chosen && ways; i++)
        ways = ways * (uint64_t)(all - chosen + i) / (uint64_t)i;
    return (double)ways;
}

/* That the stock captures a table card for this seat; and else that another seat could. */
typedef struct chances {
    double own, risk;
} chances;

static chances chances_of(const count *count, int card) {
    int partners = t10_count_bits(t10_ct_partners(card) & count->unseen);
    int unseen = t10_count_bits(count->unseen);
    if (!partners) return (chances){0, 0};
    double own = count->from_hand ? (double)partners / unseen-- : 0;
    int reach = count->reach < unseen ? count->reach : unseen;
    int harmless = unseen > partners ? unseen - partners : 0;
    double safe = ways_to_choose(reach, harmless) / ways_to_choose(reach, unseen);
    return (chances){own, (1 - own) * (1 - safe)};
}

static int points_of(const count *count, uint64_t cards) {
    return t10_ct_points(&count->view->options, cards);
}

/* The first of the cards that score most. */
static int richest(const count *count, uint64_t cards) {
    int best = t10_lowest_bit(cards);
    for (; cards; cards &= cards - 1)
        if (points_of(count, T10_BIT(t10_lowest_bit(cards))) > points_of(count, T10_BIT(best)))
            best = t10_lowest_bit(cards);
    return best;
}

/* What a table card is worth to this seat, against the mean of the others. */
static double promise(const count *count, int card, uint64_t hand) {
    uint64_t unseen = t10_ct_partners(card) & count->unseen, held = t10_ct_partners(card) & hand;
    chances odds = chances_of(count, card);
    int points = points_of(count, T10_BIT(card));
    double worth = 0;
    if (unseen) {
        double pair = points + (double)points_of(count, unseen) / t10_count_bits(unseen);
        worth = pair * (odds.own - odds.risk / (count->view->options.players - 1));
    }
    if (held) {
        int pair = points + points_of(count, T10_BIT(richest(count, held)));
        double later = (1 - odds.own - odds.risk) * pair;
        worth += later * (count->view->table & T10_BIT(card) ? LATER : SET_UP);
    }
    return worth;
}

static t10_ct_option weigh(const count *count, t10_move move) {
    const t10_ct_view *view = count->view;
    uint64_t haul = t10_ct_haul(view->options.scoring, move.card, move.capture, view->table);
    t10_card table[T10_FULL_DECK];
    int size = t10_ct_list(haul ? view->table & ~haul : view->table | T10_BIT(move.card), table);
    double promised = 0;
    for (int i = 0; i < size; i++)
        promised += promise(count, table[i], view->hand & ~T10_BIT(move.card));
    int points = t10_ct_gain(&view->options, move.card, haul);
    return (t10_ct_option){move, points, haul ? 0 : chances_of(count, move.card).risk,
                           points + promised};
}

int t10_ct_coach_choice(const t10_decision *decision, const t10_ct_view *view) {
    count count = count_cards(view);
    int best = 0;
    double highest = weigh(&count, decision->moves[0]).score;
    for (int i = 1; i < decision->move_count; i++) {
        double score = weigh(&count, decision->moves[i]).score;
        if (score <= highest) continue;
        highest = score;
        best = i;
    }
    return best;
}

t10_status t10_ct_suggest(const t10_ct_view *view, t10_ct_option *options, size_t capacity,
                          size_t *found) {
    if (!found || (capacity && !options) || !t10_ct_view_valid(view)) return T10_ERR_ARGUMENT;
    count count = count_cards(view);
    t10_move moves[T10_MAX_MOVES];
    t10_ct_option ranked[T10_MAX_MOVES];
    *found = (size_t)t10_ct_plays(view, moves);
    for (size_t i = 0; i < *found; i++) {
        t10_ct_option option = weigh(&count, moves[i]);
        size_t place = i;
        for (; place && ranked[place - 1].score < option.score; place--)
            ranked[place] = ranked[place - 1];
        ranked[place] = option;
    }
    for (size_t i = 0; i < *found && i < capacity; i++) options[i] = ranked[i];
    return *found > capacity ? T10_ERR_CAPACITY : T10_OK;
}

t10_status t10_ct_reason(const t10_ct_view *view, const t10_move *move, t10_message *reason) {
    if (!move || !reason || !t10_ct_view_valid(view)) return T10_ERR_ARGUMENT;
    if (!t10_ct_allows(view, move, NULL)) return T10_ERR_MOVE;
    count count = count_cards(view);
    uint64_t haul = t10_ct_haul(view->options.scoring, move->card, move->capture, view->table);
    int exposed = haul ? move->capture : move->card;
    bool safe = !(t10_ct_partners(exposed) & count.unseen);
    uint64_t held = t10_ct_partners(move->card) & view->hand;
    if (haul) {
        t10_cards cards = t10_ct_few(haul);
        t10_say(reason, safe ? "capture.take_safe" : "capture.take_at_risk");
        t10_say_cards(reason, "cards", cards.cards, cards.count);
        t10_say_number(reason, "points", t10_ct_gain(&view->options, move->card, haul));
    } else if (held) {
        t10_say(reason, safe ? "capture.set_up_safe" : "capture.set_up_at_risk");
        t10_say_card(reason, "partner", richest(&count, held));
    } else {
        t10_say(reason, safe ? "capture.lay_safe" : "capture.lay_at_risk");
    }
    t10_say_card(reason, "card", move->card);
    if (!safe) t10_say_chance(reason, "risk", chances_of(&count, exposed).risk);
    return T10_OK;
}

static uint64_t table_after(const t10_ct_view *view, const t10_move *move) {
    uint64_t haul = t10_ct_haul(view->options.scoring, move->card, move->capture, view->table);
    return haul ? view->table & ~haul : view->table | T10_BIT(move->card);
}

void t10_ct_contrast(const t10_ct_view *view, const t10_move *made, const t10_move *better,
                     t10_message *reason) {
    const count count = count_cards(view);
    uint64_t left = table_after(view, made) & ~table_after(view, better);
    int exposed = T10_NONE;
    for (double most = 0; left; left &= left - 1) {
        const int card = t10_lowest_bit(left);
        const uint64_t takers = t10_ct_partners(card) & count.unseen;
        if (!takers) continue;
        const uint64_t pair = T10_BIT(card) | T10_BIT(richest(&count, takers));
        const double stake = chances_of(&count, card).risk * points_of(&count, pair);
        if (stake <= most) continue;
        most = stake;
        exposed = card;
    }
    t10_ct_reason(view, better, reason);
    if (exposed == T10_NONE) return;
    const t10_message then = *reason;
    t10_say(reason, "capture.left");
    t10_say_card(reason, "card", exposed);
    t10_say_number(reason, "rank", T10_RANK(t10_lowest_bit(t10_ct_partners(exposed))));
    t10_say_also(reason, "better", &then);
}
