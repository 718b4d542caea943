/* The facts behind a move: what to do, the group that it makes or works towards, why a finished
 * group is given up, and what a win still needs. Each is exact, and none speaks against the move.
 */
#include <string.h>

#include "base/checks.h"
#include "base/message.h"
#include "solver/pools.h"
#include "solver/solver.h"

#define MOST_CARDS_NAMED 3

typedef struct move_case {
    t10_rules rules;
    int kind, take, discard;
    int likely;              /* The card that a face-down take is meant to replace, or T10_NONE. */
    t10_cards before, after; /* `before` has a card too many if `take` is not known. */
    t10_stock stock;         /* Afterwards. */
    bool all_face_up;
    bool has_rivals; /* The cards that are gone are then in their hands, and may be laid again. */
    int was, is; /* The distance before and after. */
    t10_message *reason, sentence;
} move_case;

/* A group of the goal, and the part of it that the hand lacks. */
typedef struct aim {
    t10_cards cards, lacking;
} aim;

typedef struct plan {
    int count;
    aim aims[T10_MAX_HAND];
    t10_cards lacking;
} plan;

/* ---- Cards ---- */

static int copies_in(const t10_cards *cards, int card) {
    int copies = 0;
    for (int place = 0; place < cards->count; place++) copies += cards->cards[place] == card;
    return copies;
}

/* Takes what it can of `cards` out of `held`, and returns the rest of them. */
static t10_cards use_up(t10_cards *held, const t10_cards *cards) {
    t10_cards lacking = {0};
    for (int place = 0; place < cards->count; place++) {
        if (!t10_holds(held, cards->cards[place])) t10_hand_add(&lacking, cards->cards[place]);
        t10_hand_remove(held, cards->cards[place]);
    }
    return lacking;
}

/* Lists the groups of a whole hand's best partition, and returns their number. */
static int groups_of(const move_case *facts, const t10_cards *hand, aim aims[T10_MAX_HAND]) {
    t10_split best;
    int count = 0;
    if (!t10_best_split(&facts->rules, hand, &best)) return 0;
    for (int i = 0; i < T10_MAX_HAND; i++)
        if (best.groups[i]) aims[count++] = (aim){t10_cards_at(hand, best.groups[i]), {0}};
    return count;
}

/* The group that the card just taken is needed for. With a spare copy there is none. */
static const aim *aim_of_take(const move_case *facts, const aim *aims, int count) {
    const aim *found = NULL;
    int used = 0;
    for (int i = 0; i < count; i++) {
        int copies =
            copies_in(&aims[i].cards, facts->take) - copies_in(&aims[i].lacking, facts->take);
        used += copies;
        if (copies && (!found || aims[i].lacking.count < found->lacking.count)) found = &aims[i];
    }
    return used == copies_in(&facts->after, facts->take) ? found : NULL;
}

static bool changes_hand(const move_case *facts) {
    return facts->take != T10_NONE && facts->take != facts->discard;
}

static bool make_plan(const move_case *facts, const t10_stock *stock, bool insist, plan *plan) {
    t10_cards goal, held = facts->after;
    int kept = changes_hand(facts) ? facts->take : T10_NONE;
    if (!t10_solver(&facts->rules)->goal(&facts->rules, &held, stock, kept, insist, &goal)) return false;
    plan->count = groups_of(facts, &goal, plan->aims);
    for (int i = 0; i < plan->count; i++)
        plan->aims[i].lacking = use_up(&held, &plan->aims[i].cards);
    held = facts->after;
    plan->lacking = use_up(&held, &goal);
    return plan->count;
}

/* ---- Sentences ---- */

static t10_message *begin(move_case *facts, const char *code) {
    if (facts->sentence.code[0]) t10_say_also(facts->reason, "parts", &facts->sentence);
    t10_say(&facts->sentence, code);
    return &facts->sentence;
}

static void name_cards(t10_message *sentence, const char *name, const t10_cards *cards) {
    t10_say_cards(sentence, name, cards->cards, cards->count);
}

static void name_sum(move_case *facts, const char *name, const t10_cards *group) {
    t10_expression sum;
    char text[8 * T10_MAX_STEPS] = "";
    size_t length;
    if (t10_explain(group->cards, group->count, facts->rules, &sum) == T10_OK)
        t10_format_expression(&sum, true, text, sizeof text, &length);
    t10_say_text(&facts->sentence, name, text);
}

static t10_message *about_group(move_case *facts, const char *code, const t10_cards *group) {
    t10_message *sentence = begin(facts, code);
    name_cards(sentence, "group", group);
    name_sum(facts, "sum", group);
    t10_say_number(sentence, "target", facts->rules.target);
    int pool = t10_pool_of(&facts->rules, group->cards[0]);
    t10_say_suit(sentence, "suit", t10_suit_of_pool(&facts->rules, pool));
    return sentence;
}

static void name_change(t10_message *sentence, int before, int after) {
    t10_say_number(sentence, "before", before);
    t10_say_number(sentence, "after", after);
}

static void say_action(move_case *facts) {
    bool back = facts->take == facts->discard;
    const char *code = "advice.refresh";
    switch (facts->kind) {
    case T10_TAKE:
        code = facts->take == T10_NONE ? "advice.draw" : back ? "advice.keep" : "advice.take";
        break;
    case T10_SNATCH: code = "advice.snatch"; break;
    case T10_PASS: code = "advice.pass"; break;
    case T10_DISCARD:
        code = back ? "advice.lay_back" : "advice.lay_other";
        if (facts->take == T10_NONE) code = "advice.lay";
        break;
    }
    t10_message *sentence = begin(facts, code);
    if (facts->take != T10_NONE) t10_say_card(sentence, "take", facts->take);
    if (facts->discard != T10_NONE) t10_say_card(sentence, "discard", facts->discard);
}

/* Whether the hand lacks just one card. `cards` then gets a few that would do. */
static bool is_ready(const move_case *facts, const t10_stock *stock, const plan *plan,
                     t10_cards *cards, bool *are_all) {
    uint64_t outs;
    if (plan->lacking.count != 1) return false;
    if (t10_distance_within(&facts->rules, &facts->after, stock->supply, &outs) != 1) return false;
    *cards = plan->lacking;
    *are_all = true;
    for (int card = T10_FULL_DECK - 1; card >= 0; card--) {
        if (!(outs >> card & 1) || card == plan->lacking.cards[0]) continue;
        if (cards->count < MOST_CARDS_NAMED)
            t10_hand_add(cards, card);
        else
            *are_all = false;
    }
    return true;
}

static void say_what_would_win(move_case *facts, const plan *plan, const aim *named) {
    t10_cards others = plan->lacking, held = facts->after;
    if (named) use_up(&others, &named->lacking);
    bool in_view = changes_hand(facts);
    for (int place = 0; place < plan->lacking.count; place++) {
        int card = plan->lacking.cards[place];
        in_view &=
            copies_in(&held, card) + copies_in(&plan->lacking, card) <= facts->stock.in_view[card];
    }
    if (in_view)
        name_cards(begin(facts, "advice.win_in_view"), "cards", &plan->lacking);
    else if (!named)
        name_cards(begin(facts, "advice.way_to_win"), "cards", &plan->lacking);
    else if (others.count)
        name_cards(begin(facts, "advice.would_win"), "cards", &others);
    else
        begin(facts, "advice.that_would_win");
}

/* The unfinished group that is nearest, and of those the one with most of it held. */
static const aim *nearest_aim(const plan *plan) {
    const aim *best = NULL;
    for (const aim *each = plan->aims; each < plan->aims + plan->count; each++) {
        if (!each->lacking.count) continue;
        int lead = best ? best->lacking.count - each->lacking.count : 1;
        if (lead > 0 || (!lead && each->cards.count > best->cards.count)) best = each;
    }
    return best;
}

/* `named` is the group of the card just taken, or null. */
static void say_plan(move_case *facts, const t10_stock *stock, const plan *plan, const aim *named) {
    t10_cards wanted;
    bool are_all = false, ready = is_ready(facts, stock, plan, &wanted, &are_all);
    if (named && !named->lacking.count) {
        const char *code = are_all && ready ? "advice.makes_and_ready" : "advice.makes";
        t10_message *sentence = about_group(facts, code, &named->cards);
        if (ready && are_all)
            name_cards(sentence, "cards", &wanted);
        else if (ready)
            name_cards(begin(facts, "advice.ready_many"), "cards", &wanted);
        else
            say_what_would_win(facts, plan, named);
        return;
    }
    const aim *aim = named ? named : nearest_aim(plan);
    if (ready) {
        name_cards(begin(facts, are_all ? "advice.ready" : "advice.ready_many"), "cards", &wanted);
        t10_say_card(about_group(facts, "advice.with", &aim->cards), "card", aim->lacking.cards[0]);
        return;
    }
    const char *code = named ? "advice.towards" : "advice.collecting";
    name_cards(about_group(facts, code, &aim->cards), "cards", &aim->lacking);
    say_what_would_win(facts, plan, aim);
}

/* The card just taken is in no nearest winning hand. Its group is named for the choice that it
 * gives, and what a win needs is told apart from it. */
static void say_spare(move_case *facts, const plan *nearest) {
    plan longer;
    t10_cards wanted;
    bool are_all;
    const aim *spare = make_plan(facts, &facts->stock, true, &longer)
                           ? aim_of_take(facts, longer.aims, longer.count)
                           : NULL;
    if (!spare) {
        say_plan(facts, &facts->stock, nearest, NULL);
        return;
    }
    t10_message *sentence =
        about_group(facts, spare->lacking.count ? "advice.spare" : "advice.makes", &spare->cards);
    if (spare->lacking.count) name_cards(sentence, "cards", &spare->lacking);
    if (is_ready(facts, &facts->stock, nearest, &wanted, &are_all))
        name_cards(begin(facts, are_all ? "advice.ready" : "advice.ready_many"), "cards", &wanted);
    else
        say_what_would_win(facts, nearest, NULL);
}

/* ---- A finished group that is given up ---- */

static t10_bag largest_beside(const move_case *facts, const t10_cards *cards, int card) {
    t10_pools pools = t10_pools_of(&facts->rules, cards->cards, cards->count);
    return t10_largest_group(&facts->rules, pools.bags[t10_pool_of(&facts->rules, card)]);
}

static bool find_broken(const move_case *facts, int card, t10_cards *broken) {
    aim aims[T10_MAX_HAND];
    if (card == T10_NONE || facts->take == card) return false;
    t10_cards rest = t10_hand_without(facts->before, card);
    if (t10_one_group_a_pool(&facts->rules)) {
        t10_bag had = largest_beside(facts, &facts->before, card);
        *broken = t10_cards_with(&facts->rules, &facts->before, t10_pool_of(&facts->rules, card), had);
        return t10_bag_size(largest_beside(facts, &rest, card)) < t10_bag_size(had);
    }
    int count = facts->take == T10_NONE ? 0 : groups_of(facts, &facts->before, aims);
    for (int i = 0; i < count; i++) {
        *broken = aims[i].cards;
        if (use_up(&rest, broken).count) return true;
    }
    return false;
}

static int count_outs(const move_case *facts, const t10_cards *hand) {
    uint64_t outs;
    t10_distance_within(&facts->rules, hand, facts->stock.supply, &outs);
    return t10_copies_left(&facts->rules, hand, facts->stock.supply, outs);
}

/* The first cause that holds. `plan` is null if no win can be reached. */
static void say_why_broken(move_case *facts, const plan *plan) {
    t10_cards broken;
    if (!find_broken(facts, facts->discard, &broken)) return;
    const t10_rules *rules = &facts->rules;
    bool swapped = facts->take != T10_NONE;
    if (swapped && plan && facts->is < facts->was) {
        name_change(about_group(facts, "advice.breaks_for_swaps", &broken), facts->was, facts->is);
        return;
    }
    int had = swapped ? t10_penalty_of(rules, &facts->before) : 0;
    if (t10_penalty_of(rules, &facts->after) < had) {
        about_group(facts, "advice.breaks_for_penalty", &broken);
        return;
    }
    if (swapped && plan && facts->is == facts->was) {
        int before = count_outs(facts, &facts->before), after = count_outs(facts, &facts->after);
        if (after > before) {
            name_change(about_group(facts, "advice.breaks_for_cards", &broken), before, after);
            return;
        }
    }
    if (!plan) {
        about_group(facts, "advice.breaks", &broken);
        return;
    }
    bool wanted_back = t10_holds(&plan->lacking, facts->discard);
    const char *code = wanted_back ? "advice.breaks_for_now" : "advice.breaks_for_another";
    t10_say_card(about_group(facts, code, &broken), "card", facts->discard);
}

/* ---- The whole case ---- */

static bool say_lower_penalty(move_case *facts) {
    aim aims[T10_MAX_HAND];
    if (!changes_hand(facts)) return false;
    int had = t10_penalty_of(&facts->rules, &facts->before);
    int has = t10_penalty_of(&facts->rules, &facts->after);
    const aim *made =
        has < had ? aim_of_take(facts, aims, groups_of(facts, &facts->after, aims)) : NULL;
    if (!made) return false;
    about_group(facts, "advice.makes", &made->cards);
    name_change(begin(facts, "advice.only_penalty"), had, has);
    return true;
}

static void say_no_win(move_case *facts) {
    aim aims[T10_MAX_HAND];
    begin(facts, facts->has_rivals ? "advice.win_is_held" : "advice.no_win");
    if (!say_lower_penalty(facts) && groups_of(facts, &facts->after, aims))
        about_group(facts, "advice.holds", &aims[0].cards);
    say_why_broken(facts, NULL);
}

static void say_win(move_case *facts) {
    aim aims[T10_MAX_HAND];
    int count = groups_of(facts, &facts->after, aims);
    const aim *made = changes_hand(facts) ? aim_of_take(facts, aims, count) : NULL;
    if (count)
        about_group(facts, made ? "advice.makes_and_wins" : "advice.wins",
                    &(made ? made : aims)->cards);
}

/* A move that leaves cards lying says so if they are of no use, and never plans on them. */
static t10_stock without_what_is_left(move_case *facts) {
    t10_stock stock = facts->stock;
    uint64_t outs;
    bool any = false, helps = false;
    t10_distance_within(&facts->rules, &facts->after, stock.supply, &outs);
    for (int card = 0; card < T10_FULL_DECK; card++) {
        int lying = stock.in_view[card] - copies_in(&facts->after, card);
        if (facts->kind == T10_PASS || facts->kind == T10_DISCARD) lying = card == facts->take;
        any |= lying > 0;
        helps |= lying && outs >> card & 1;
        stock.supply[card] -= (uint8_t)lying;
        stock.in_view[card] -= (uint8_t)lying;
    }
    if (any && !helps && (facts->kind == T10_PASS || facts->kind == T10_DISCARD))
        t10_say_card(begin(facts, "advice.no_help"), "card", facts->take);
    else if (any && !helps)
        begin(facts, "advice.nothing_face_up");
    bool reachable = t10_distance_within(&facts->rules, &facts->after, stock.supply, NULL) > 0;
    return reachable ? stock : facts->stock;
}

/* A way that lies face up is told if none is shorter, or if no card is left to draw. */
static t10_stock with_what_is_surest(const move_case *facts) {
    t10_stock open = facts->stock;
    memcpy(open.supply, open.in_view, sizeof open.supply);
    int swaps = t10_distance_within(&facts->rules, &facts->after, open.supply, NULL);
    return swaps == facts->is || (swaps > 0 && facts->all_face_up) ? open : facts->stock;
}

static bool spares(const move_case *facts, const plan *plan, int card) {
    int used = 0;
    for (const aim *each = plan->aims; each < plan->aims + plan->count; each++)
        used += copies_in(&each->cards, card);
    return used < copies_in(&facts->after, card);
}

/* Whether the plan does without `likely`, after changing to one as short that does. */
static bool plan_to_spare(const move_case *facts, t10_stock stock, plan *chosen) {
    plan other;
    int card = facts->likely, held = copies_in(&facts->after, card);
    if (!held || spares(facts, chosen, card)) return held;
    stock.supply[card] = stock.in_view[card] = (uint8_t)(held - 1);
    if (!t10_table_decks(&facts->rules) || !make_plan(facts, &stock, false, &other)) return false;
    if (other.lacking.count > chosen->lacking.count) return false;
    *chosen = other;
    return true;
}

static void say_way_to_win(move_case *facts) {
    plan plan;
    bool keeps = !changes_hand(facts) && (facts->kind != T10_DISCARD || facts->take != T10_NONE);
    t10_stock stock = keeps ? without_what_is_left(facts) : with_what_is_surest(facts);
    if (!make_plan(facts, &stock, false, &plan)) return;
    /* A card that lowers the distance is told with the nearest way, unless the surest needs it. */
    if (changes_hand(facts) && facts->is < facts->was && !aim_of_take(facts, plan.aims, plan.count))
        make_plan(facts, &facts->stock, false, &plan);
    bool can_spare = plan_to_spare(facts, stock, &plan);
    const aim *named = changes_hand(facts) ? aim_of_take(facts, plan.aims, plan.count) : NULL;
    if (changes_hand(facts) && !named && !say_lower_penalty(facts))
        say_spare(facts, &plan);
    else
        say_plan(facts, keeps ? &stock : &facts->stock, &plan, named);
    say_why_broken(facts, &plan);
    t10_cards broken;
    if (can_spare && find_broken(facts, facts->likely, &broken))
        t10_say_card(about_group(facts, "advice.can_spare_from", &broken), "card", facts->likely);
    else if (can_spare)
        t10_say_card(begin(facts, "advice.can_spare"), "card", facts->likely);
}

static void make_case(move_case *facts) {
    facts->was = t10_distance_within(&facts->rules, &facts->before, facts->stock.supply, NULL);
    facts->is = t10_distance_within(&facts->rules, &facts->after, facts->stock.supply, NULL);
    t10_say(facts->reason, "advice.reason");
    say_action(facts);
    if (facts->is == T10_UNREACHABLE)
        say_no_win(facts);
    else if (facts->is == 0)
        say_win(facts);
    else
        say_way_to_win(facts);
    begin(facts, "");
}

/* `held` is the hand, with any card that is on offer or has been taken. */
static t10_status read_case(move_case *facts, t10_cards held, const t10_table *table) {
    bool from_middle = facts->kind == T10_TAKE && facts->take != T10_NONE;
    t10_position position;
    t10_status status = t10_make_position(&held, &facts->rules, table, &position);
    if (status != T10_OK && status != T10_ERR_MIDDLE) return status;
    if (from_middle && !position.face_up[facts->take]) return T10_ERR_MOVE;
    facts->rules = position.rules;
    t10_position_supply(&position, facts->stock.supply);
    for (int card = 0; card < T10_FULL_DECK; card++)
        facts->stock.in_view[card] = (uint8_t)(facts->stock.supply[card] - position.unseen[card]);
    facts->has_rivals = position.players;
    facts->all_face_up = position.face_down <= 0;

    if (from_middle) t10_hand_add(&held, facts->take);
    if (facts->take != T10_NONE && !t10_holds(&held, facts->take)) return T10_ERR_MOVE;
    if (facts->discard != T10_NONE && !t10_holds(&held, facts->discard)) return T10_ERR_MOVE;
    facts->before = t10_hand_without(held, facts->take);
    facts->after = t10_hand_without(held, facts->discard);
    return facts->after.count == facts->rules.hand_size ? T10_OK : T10_ERR_MOVE;
}

t10_status t10_reason(const t10_card *hand, size_t hand_count, t10_rules rules,
                      const t10_table *table, int kind, int take, int discard,
                      t10_message *reason) {
    t10_cards held;
    if (!reason || kind < T10_TAKE || kind > T10_REFRESH) return T10_ERR_ARGUMENT;
    t10_purpose purpose = kind == T10_DISCARD ? T10_AS_HAND_AND_TAKEN : T10_AS_HAND;
    t10_status status = t10_read_cards(hand, hand_count, &rules, purpose, &held);
    if (status != T10_OK) return status;
    bool draws = kind == T10_REFRESH || (kind == T10_TAKE && take == T10_FACE_DOWN);
    int likely = draws ? discard : T10_NONE;
    if (draws) take = discard = T10_NONE;
    if (kind == T10_PASS) discard = take;
    if (take < T10_NONE || take >= T10_FULL_DECK || discard < T10_NONE || discard >= T10_FULL_DECK)
        return T10_ERR_CARD;
    if (kind == T10_SNATCH || kind == T10_PASS) {
        if (take == T10_NONE || (kind == T10_SNATCH && take == discard)) return T10_ERR_MOVE;
        t10_hand_add(&held, take);
    }
    move_case facts = {.rules = rules, .kind = kind, .take = take, .discard = discard};
    facts.likely = likely;
    facts.reason = reason;
    if ((status = read_case(&facts, held, table)) == T10_OK) make_case(&facts);
    return status;
}
