#include "practice.h"

#include <string.h>

#include "base/hand.h"
#include "bots/bots.h"
#include "solver/distance.h"

/* How much of a table's target is what came later, and not the next forecast: TD(lambda). The
 * forecasts that people see lean on the real end more, so that they come true. */
#define LAMBDA 0.45f
#define EXPERTS_LAMBDA 0.85f

/* Without the history, a table that is about to lock looks like one that is not, and the next
 * forecast knows no better than this one. */
#define FORGETFUL_LAMBDA 0.9f

/* Of 100. */
#define EXPLORING 4
#define RETOLD 50 /* The decisions that also leave a lesson without the history. */
#define FORGETFUL 50
#define PASSES_KEPT 40

/* The most points that an exploring seat gives up. */
#define CURIOSITY 0.8f

/* A round that drags on repeats itself, so most are left there, at their last forecasts. */
#define LONG_ROUND 12 /* circuits */
#define LONG_ROUNDS_FINISHED 25

/* A longer round leaves no lessons from its end. */
#define MOST_STEPS 400

typedef struct step {
    t10_value best; /* Of the best choice, whether or not it was made. */
    float lambda;
    bool turns_aside; /* What came later says nothing of the step before. */
    lesson *lesson; /* Null if none is kept. */
} step;

typedef struct seat {
    t10_bot bot; /* T10_BOT_EXPERT is the network. */
    int planned; /* The discard that a face-up card was picked up for. */
    /* Once every card is face up, a seat with the history can wait until the round is about to
     * lock, and one without must not. So some seats forget it then, and find that out. */
    bool forgetful, forgot;
    int step_count;
    step steps[MOST_STEPS];
} seat;

typedef struct table {
    practice *practice;
    notebook *notebook; /* Null in an examination. */
    bool among_experts;
    t10_game game;
    t10_memory memory;
    seat seats[T10_MAX_PLAYERS];
} table;

static bool happens(practice *practice, uint32_t of_100) {
    return t10_random_below(&practice->random, 100) < of_100;
}

static bool learns(const seat *seat) { return seat->bot.kind == T10_BOT_EXPERT; }

/* ---- Lessons ---- */

static void note_loose_cards(const table *table, const t10_piles *position, lesson *lesson) {
    t10_card cards[T10_LARGEST_SUPPLY];
    for (int card = 0; card < T10_CARDS; card++) {
        lesson->unseen[card] = (uint8_t)t10_pile_copies(&position->unseen, card);
        lesson->loose[card] = (uint8_t)-t10_pile_copies(&position->face_up, card);
    }
    for (int i = t10_game_loose_cards(&table->game, cards); i--;) lesson->loose[cards[i]]++;
}

static lesson *note(table *table, const t10_appraisal *appraisal, t10_source source,
                    t10_choice made, bool remembers) {
    notebook *notebook = table->notebook;
    lesson *lesson = &notebook->lessons[notebook->written++ % notebook->capacity];
    t10_situation situation = *appraisal->situation;
    situation.remembers = remembers;
    lesson->among_experts = table->among_experts;
    lesson->draws = made.take == T10_FACE_DOWN;
    if (lesson->draws) {
        situation.moment = T10_ABOUT_TO_DRAW;
        note_loose_cards(table, &situation.position, lesson);
    }
    int fresh = t10_fresh_card(&situation, source, made.take, made.discard);
    t10_suit_summary of[T10_SUITS];
    for (int suit = 0; suit < T10_SUITS; suit++) {
        const t10_suit_prices *prices = &appraisal->prices[suit];
        t10_suit_inputs(&situation, prices, suit,
                        t10_suit_after(prices->cards, suit, source, made.take, made.discard),
                        fresh != T10_NONE && T10_SUIT(fresh) == suit ? T10_RANK(fresh) : 0,
                        &of[suit], &lesson->suits[suit]);
    }
    const t10_suit_summary *summaries[] = {of, of + 1, of + 2, of + 3};
    t10_rows hand, *rows = &lesson->table;
    lesson->rarity =
        t10_hand_inputs(&situation, summaries, fresh, made.take != made.discard, &hand).rarity;
    t10_table_inputs(&situation, rows);
    for (int i = 0; i < hand.count; i++) rows->rows[rows->count++] = hand.rows[i];
    return lesson;
}

static outcome outcome_of(t10_prospect prospect) {
    float win = (float)prospect.win / T10_CERTAIN;
    return (outcome){win, T10_WIN_POINTS * win - (float)prospect.points / T10_CERTAIN};
}

static outcome blend(t10_prospect foreseen, outcome later, float lambda) {
    outcome now = outcome_of(foreseen);
    return (outcome){now.win + lambda * (later.win - now.win),
                     now.loss + lambda * (later.loss - now.loss)};
}

/* The table alone is worth the mean, over all histories, of what it is worth with one. So those
 * lessons come from the network itself, free of the luck of the round, and for any choice. */
static void retell(table *table, const t10_appraisal *appraisal, t10_source source,
                   t10_choice choice) {
    if (!choice.after.distance) return;
    lesson *lesson = note(table, appraisal, source, choice, false);
    lesson->mixed = outcome_of(choice.value.mixed);
    lesson->experts = outcome_of(choice.value.experts);
}

static void mark_lessons(const seat *seat, bool ended, int score) {
    outcome mixed = {score > 0, score > 0 ? 0 : (float)-score}, experts = mixed;
    if (!ended && seat->step_count) {
        mixed = outcome_of(seat->steps[seat->step_count - 1].best.mixed);
        experts = outcome_of(seat->steps[seat->step_count - 1].best.experts);
    }
    for (int i = seat->step_count; i--;) {
        const step *step = &seat->steps[i];
        if (step->lesson) {
            step->lesson->mixed = mixed;
            step->lesson->experts = experts;
        }
        mixed = blend(step->best.mixed, mixed, step->turns_aside ? 0 : step->lambda);
        experts = blend(step->best.experts, experts, step->turns_aside ? 0 : EXPERTS_LAMBDA);
    }
}

/* ---- The network's moves ---- */

static const t10_choice *best_of(practice *practice, const t10_choice *choices, int count,
                                 float noise) {
    const t10_choice *best = choices;
    float most = -1e9f;
    for (const t10_choice *choice = choices; choice < choices + count; choice++) {
        float distance =
            choice->after.distance == T10_UNREACHABLE ? T10_HAND_SIZE : choice->after.distance;
        float points = (float)t10_merit(choice) / T10_CERTAIN -
                       practice->guidance * (distance - 0.5f * (choice->take == T10_FACE_DOWN));
        if (noise > 0) points += noise * (float)t10_random_below(&practice->random, 1000) / 1000;
        if (!choice->after.distance) return choice;
        if (points <= most) continue;
        most = points;
        best = choice;
    }
    return best;
}

static t10_choice choose(table *table, seat *seat, const t10_appraisal *appraisal,
                         t10_source source, const t10_choice *choices, int count) {
    practice *practice = table->practice;
    const t10_choice *best = best_of(practice, choices, count, 0), *made = best;
    if (!table->notebook || seat->step_count == MOST_STEPS) return *made;
    if (happens(practice, EXPLORING)) made = best_of(practice, choices, count, CURIOSITY);
    bool passes = made->take == made->discard && made->take >= 0 && source == T10_FACE_UP;
    bool kept = made->after.distance && (!passes || happens(practice, PASSES_KEPT));
    bool early = appraisal->situation->position.face_down, remembers = !seat->forgot;
    seat->forgot = seat->forgetful && !early;
    seat->steps[seat->step_count++] =
        (step){best->value, remembers ? LAMBDA : FORGETFUL_LAMBDA,
               made != best || (remembers && seat->forgot),
               kept ? note(table, appraisal, source, *made, remembers) : NULL};
    if (early && remembers && happens(practice, RETOLD))
        retell(table, appraisal, source, *best_of(practice, choices, count, 2 * CURIOSITY));
    return *made;
}

static t10_move take(table *table, seat *seat, const t10_view *view, t10_appraisal *appraisal) {
    const t10_situation *situation = appraisal->situation;
    t10_choice choices[T10_MAX_SWAPS];
    t10_card face_up[T10_MIDDLE_SIZE];
    int count = 0;
    if (situation->position.face_down) {
        choices[count] = appraisal->kept;
        choices[count++].value = t10_glance_at_draw(appraisal);
    }
    for (int i = t10_distinct_cards(&situation->position.face_up, face_up); i--;)
        count += t10_weigh_take(appraisal, T10_FACE_UP, face_up[i], true, choices + count);

    if (situation->fresh_cards && !situation->position.face_down) {
        t10_situation refreshed = *situation;
        t10_appraisal afresh;
        t10_refresh_situation(&refreshed);
        t10_appraise(appraisal->network, &refreshed, &afresh);
        t10_choice both[] = {*best_of(table->practice, choices, count, 0), afresh.kept};
        both[1].value = t10_glance_at_draw(&afresh);
        if (best_of(table->practice, both, 2, table->notebook ? CURIOSITY / 4 : 0) != both)
            return t10_move_of(T10_REFRESH, T10_NONE, T10_NONE);
    }
    t10_choice made = choose(table, seat, appraisal, T10_FACE_UP, choices, count);
    seat->planned = made.discard;
    return t10_bot_takes(&seat->bot, view, made.take);
}

static t10_move network_move(table *table, seat *seat, const t10_view *view) {
    bool drew = view->phase == T10_DISCARDING;
    if (drew && seat->planned != T10_NONE) return t10_move_of(T10_DISCARD, T10_NONE, seat->planned);
    t10_situation situation;
    t10_appraisal appraisal;
    t10_situation_of(view, seat->forgot ? NULL : &table->memory, drew, &situation);
    t10_appraise(table->practice->network, &situation, &appraisal);
    if (view->phase == T10_TAKING) return take(table, seat, view, &appraisal);

    t10_choice choices[T10_MAX_DISCARDS];
    t10_source source = drew ? T10_UNSEEN : T10_FACE_UP;
    int card = drew ? view->taken : view->middle[view->slot];
    int count = t10_weigh_take(&appraisal, source, card, !drew, choices);
    seat->planned = choose(table, seat, &appraisal, source, choices, count).discard;
    if (drew) return t10_move_of(T10_DISCARD, T10_NONE, seat->planned);
    return t10_move_of(seat->planned == card ? T10_PASS : T10_SNATCH, T10_NONE, T10_NONE);
}

/* ---- Rounds ---- */

/* Any decks for any number of players. */
static void deal(t10_game *game, t10_rules rules, const t10_round_options *options, uint64_t seed) {
    t10_card cards[T10_LARGEST_SUPPLY];
    *game = (t10_game){.table.options = *options};
    t10_ruleset_init(&game->table.rules, rules);
    t10_random_shuffle(&seed, cards, t10_game_loose_cards(game, cards));
    memcpy(game->secrets.middle, cards, T10_MIDDLE_SIZE);
    for (int place = 0; place < options->players * T10_HAND_SIZE; place++)
        t10_hand_add(&game->secrets.hands[place / T10_HAND_SIZE], cards[T10_MIDDLE_SIZE + place]);
    game->secrets.generator = seed;
}

static void play(table *table, t10_rules rules, const t10_round_options *options, uint64_t seed) {
    t10_game *game = &table->game;
    t10_events events = {0};
    deal(game, rules, options, seed);
    t10_game_begin(game, &events);
    t10_forget(&table->memory);
    bool finishes = !table->notebook || happens(table->practice, LONG_ROUNDS_FINISHED);
    for (int actor; (actor = game->table.actor) != T10_NONE;) {
        if (!finishes && game->table.turns == LONG_ROUND * options->players) break;
        for (int i = 0; i < events.count; i++) t10_witness(&table->memory, &events.events[i]);
        seat *seat = &table->seats[actor];
        t10_move moves[T10_MAX_MOVES], move;
        t10_view view;
        t10_game_view(game, actor, &view);
        if (learns(seat)) {
            move = network_move(table, seat, &view);
        } else {
            t10_decision asked = {&seat->bot, NULL, 0, moves, t10_game_moves(game, actor, moves)};
            move = t10_simple_move(&asked, &view);
        }
        events.count = 0;
        t10_game_apply(game, actor, &move, &events);
    }
}

/* An index, drawn by shares that add up to 100. */
static int draw(practice *practice, const int *shares) {
    int left = (int)t10_random_below(&practice->random, 100), index = 0;
    while ((left -= shares[index]) >= 0) index++;
    return index;
}

static void sit(table *table, int place, int kind) {
    table->seats[place].bot = (t10_bot){kind, 0, t10_random_next(&table->practice->random)};
    table->seats[place].step_count = 0;
    table->seats[place].forgetful = table->seats[place].forgot = false;
}

void practise(practice *practice, notebook *notebook) {
    /* Large tables give more lessons a round, and take longer. */
    static const int by_players[] = {0, 0, 24, 12, 48, 4, 8, 1, 3};
    static const int by_sums[T10_NETWORKS][T10_SUMS_KINDS] = {{100}, {0, 62, 26, 12}};
    static const int by_kind[] = {
        [T10_BOT_GREEDY] = 4, [T10_BOT_DISTANCE] = 6, [T10_BOT_OUTS] = 90};
    /* Experts only, any players, or simple bots only. Seat 0 always learns. */
    static const int by_company[] = {35, 40, 25}, learners_of_100[] = {100, 40, 0};

    table table;
    table.practice = practice;
    table.notebook = notebook;
    int players = draw(practice, by_players), sums = draw(practice, by_sums[practice->family]);
    t10_rules rules = {t10_min(sums, T10_ALL), t10_decks_for_players(players),
                       sums == T10_SUMS_WHOLE};
    while (rules.decks < T10_MAX_COPIES && happens(practice, players == 6 ? 30 : 5)) rules.decks++;
    t10_round_options options = {.players = players};
    options.first = (int)t10_random_below(&practice->random, (uint32_t)players);
    options.no_snatching = happens(practice, 10);
    options.fresh_cards = happens(practice, 10);

    int company = draw(practice, by_company);
    table.among_experts = true;
    for (int place = 0; place < players; place++) {
        bool learner = !place || happens(practice, (uint32_t)learners_of_100[company]);
        sit(&table, place, learner ? T10_BOT_EXPERT : draw(practice, by_kind));
        table.seats[place].forgetful = (company || !place) && happens(practice, FORGETFUL);
        table.among_experts &= learner;
    }
    play(&table, rules, &options, t10_random_next(&practice->random));
    for (int place = 0; place < players; place++)
        mark_lessons(&table.seats[place], table.game.table.phase == T10_OVER,
                     table.game.table.scores[place]);
}

double examine(const t10_network *network, int family, int rounds) {
    practice examination = {.network = network, .family = family};
    table table = {.practice = &examination};
    int total = 0;
    for (int round = 0; round < rounds; round++) {
        t10_round_options options = {.players = 4};
        for (int place = 0; place < options.players; place++)
            sit(&table, place, place == round % options.players ? T10_BOT_EXPERT : T10_BOT_OUTS);
        play(&table, (t10_rules){family ? T10_MINUS : T10_PLUS, 2, false}, &options,
             (uint64_t)(round / options.players));
        total += table.game.table.scores[round % options.players];
    }
    return (double)total / rounds;
}
