#include "practice.h"

#include <string.h>

#include "advice/by_network.h"
#include "advice/chooser.h"
#include "bots/simple.h"

/* How much of a table's target is what came later, and not the next forecast: TD(lambda). */
#define LAMBDA 0.5f

/* Without the history, a table that is about to lock looks like one that is not, and the next
 * forecast knows no better than this one. */
#define FORGETFUL_LAMBDA 0.9f

/* Of 100. */
#define EXPLORING 7
#define RETOLD 35 /* The expert's early lessons that are also told without the history. */
#define PASSES_KEPT 35

/* A round that drags on repeats itself, so after these circuits ever fewer lessons are kept. */
#define FULL_CIRCUITS 5

/* The most points that an exploring seat gives up. */
#define CURIOSITY 0.8f

/* More than a seat can make in a round of T10_USUAL_MAX_TURNS, but for freak chains. */
#define MOST_STEPS 1024

/* The companies. The last two are the first of three each: with `greedy`, `distance` and `outs`. */
enum { EXPERTS, COACHES, MIXED, YARDSTICKS = MIXED + 3 };

/* A decision, from a take or an offer to the table that the seat leaves. */
typedef struct step {
    outcome expected; /* Of the best choice, before any card was turned. */
    outcome left;     /* Of the table that was left. */
    float lambda;
    int kind;         /* Of table, if this is an expert's turn among experts; else T10_NONE. */
    lesson *lesson;   /* Null if none is kept. */
} step;

typedef struct seat {
    t10_bot bot;
    int planned;   /* The discard of an exploring seat, or T10_NONE. */
    bool deciding; /* Whether a step has begun. */
    int step_count, score;
    lesson
        *watching[T10_MIDDLE_SIZE]; /* By slot: of the card that it has laid there this circuit. */
    step steps[MOST_STEPS];
} seat;

typedef struct table {
    practice *practice;
    notebook *notebook; /* Null in an examination. */
    int company;
    t10_calibration allowances[T10_TABLE_KINDS]; /* Those of its company. */
    t10_game *game;
    t10_memory memory;
    seat seats[T10_MAX_PLAYERS];
} table;

static bool happens(practice *practice, uint32_t of_100) {
    return t10_random_below(&practice->random, 100) < of_100;
}

/* ---- Lessons ---- */

static outcome outcome_of(t10_prospect prospect) {
    float win = (float)prospect.win / T10_CERTAIN;
    return (outcome){win, T10_WIN_POINTS * win - (float)prospect.points / T10_CERTAIN};
}

static lesson *note(table *table, const t10_appraisal *appraisal, const t10_position *seen,
                    const t10_choice *made) {
    notebook *notebook = table->notebook;
    lesson *lesson = &notebook->lessons[notebook->written++ % notebook->capacity];
    lesson->rarity =
        t10_swap_inputs(appraisal, made->take, made->discard, lesson->suits, &lesson->table);
    lesson->came = outcome_of(made->learned);
    allowance *allowances = notebook->allowances[table->company];
    lesson->allowance =
        table->company == EXPERTS ? NULL : &allowances[t10_table_kind(&appraisal->situation)];
    lesson->was_taken = T10_NONE;
    lesson->hides = seen->face_down || seen->fresh_cards;
    if (!lesson->hides) return lesson;
    t10_card cards[T10_LARGEST_SUPPLY];
    const t10_piles piles = t10_piles_of(seen);
    t10_loose_odds(&piles, appraisal->situation.shuffled, lesson->counted);
    for (int card = 0; card < T10_CARDS; card++)
        lesson->loose[card] = (uint8_t)-seen->face_up[card];
    for (int i = t10_game_loose_cards(table->game, cards); i--;) lesson->loose[cards[i]]++;
    return lesson;
}

/* The luck of a draw and the cost of exploring lie between `expected` and `left`, so neither
 * reaches an earlier target. */
static void mark_lessons(table *table, const seat *seat, int score) {
    const outcome end = {score > 0, score > 0 ? 0 : (float)-score};
    outcome came = end;
    for (const step *step = seat->steps + seat->step_count; step-- > seat->steps;) {
        if (step->lesson) step->lesson->came = came;
        came.win = step->expected.win + step->lambda * (came.win - step->left.win);
        came.loss = step->expected.loss + step->lambda * (came.loss - step->left.loss);
        if (step->kind != T10_NONE)
            weigh_evidence(&table->notebook->evidence, step->kind, step->left, end);
    }
}

/* ---- The network's moves ---- */

static const t10_choice *stray(practice *practice, const t10_choice *choices, int count,
                               float noise) {
    const t10_choice *best = choices;
    float most = -1e9f;
    for (const t10_choice *choice = choices; choice < choices + count; choice++) {
        float distance = (float)choice->distance - 0.5f * (choice->take < 0);
        float points = (float)choice->worth.points / T10_CERTAIN - practice->guidance * distance +
                       noise * (float)t10_random_below(&practice->random, 1000) / 1000;
        if (points <= most) continue;
        most = points;
        best = choice;
    }
    return best;
}

static void take_notes(table *table, seat *seat, const t10_question *question,
                       t10_appraisal *appraisal, const t10_choice *choices, int count,
                       const t10_choice *made) {
    practice *practice = table->practice;
    const t10_position *position = &question->position;
    const bool discards = t10_must_discard(position), early = position->face_down;
    step *step = &seat->steps[seat->step_count];
    if (!seat->deciding) {
        step->expected = outcome_of(choices->learned);
        step->lambda = seat->bot.kind == T10_BOT_EXPERT || early ? LAMBDA : FORGETFUL_LAMBDA;
    }
    seat->deciding = !discards && (question->offered == T10_NONE || made->take != made->discard);
    if (seat->deciding) return;

    bool passes = made->take == made->discard && !question->drew;
    bool counts = table->company == EXPERTS && appraisal->situation.own_turn;
    bool kept = made->distance && !practice->only_calibrates &&
                (!passes || happens(practice, PASSES_KEPT)) &&
                happens(practice, 100 * FULL_CIRCUITS / (uint32_t)question->circuit);
    step->kind = counts ? t10_table_kind(&appraisal->situation) : T10_NONE;
    step->left = outcome_of(made->learned);
    step->lesson = kept ? note(table, appraisal, position, made) : NULL;
    if (step->lesson && table->company == COACHES) {
        step->lesson->was_taken = 0;
        seat->watching[question->view->slot] = step->lesson;
    }
    seat->step_count += seat->step_count < MOST_STEPS - 1;
    /* The table alone is worth the mean, over all histories, of what it is worth with one. So those
     * lessons come from the network itself, free of the luck of the round, and for any choice. */
    if (!early || !question->memory || practice->only_calibrates || !happens(practice, RETOLD))
        return;
    const t10_choice *told = stray(practice, choices, count, 2 * CURIOSITY);
    appraisal->situation.remembers = false;
    appraisal->situation.shuffled = 0;
    if (told->distance) note(table, appraisal, position, told);
}

static t10_move network_move(table *table, seat *seat, const t10_view *view) {
    practice *practice = table->practice;
    t10_question question =
        t10_question_of_view(view, &table->memory, seat->bot.kind == T10_BOT_EXPERT);
    t10_learned learned;
    t10_choice choices[T10_MAX_SWAPS];
    /* A stray swap puts off a lock for everyone, and ends a stall. So a seat's rivals never stray,
     * and nobody does where forecasts are calibrated. */
    const bool explores = table->notebook && table->company != EXPERTS && seat == table->seats &&
                          happens(practice, EXPLORING);
    question.best_only = !explores && !practice->guidance;
    question.moves_only = true;
    t10_valuer *valuer = t10_value_by_network(&learned, practice->network, &question);
    if (table->notebook) learned.company = table->allowances;
    int count = t10_choose(&question, valuer, choices);

    const t10_choice *made = choices;
    if (made->distance && !question.best_only)
        made = stray(practice, choices, count, explores ? CURIOSITY : 0);
    for (int i = 0; i < count && seat->planned != T10_NONE; i++)
        if (choices[i].discard == seat->planned) made = &choices[i];
    bool has_plan = made != choices && made->take >= 0 && !t10_must_discard(&question.position);
    t10_move move = t10_move_for(&question, made->take, made->discard);
    seat->planned = has_plan && move.kind != T10_PASS ? made->discard : T10_NONE;
    if (table->notebook)
        take_notes(table, seat, &question, &learned.appraisal, choices, count, made);
    return move.kind == T10_TAKE ? t10_bot_takes(&seat->bot, view, made->take) : move;
}

/* ---- Rounds ---- */

static void witness(table *table, const t10_event *event) {
    t10_witness(&table->memory, event);
    for (int place = 0; place < table->game->table.options.players; place++) {
        lesson **watching = table->seats[place].watching;
        if (event->kind == T10_REFRESHED || (event->kind == T10_TURN_BEGAN && event->seat == place))
            memset(watching, 0, sizeof table->seats->watching);
        if ((event->kind != T10_TOOK && event->kind != T10_SNATCHED) || !watching[event->slot])
            continue;
        watching[event->slot]->was_taken = event->seat != place;
        watching[event->slot] = NULL;
    }
}

static void play(table *table, t10_rules rules, const t10_round_options *options, uint64_t seed) {
    t10_round round;
    t10_events events;
    t10_round_deal(&round, rules, options, seed, &events);
    t10_game *game = table->game = t10_game_of(&round);
    t10_forget(&table->memory);
    for (int actor; (actor = game->table.actor) != T10_NONE;) {
        for (int i = 0; i < events.count; i++) witness(table, &events.events[i]);
        seat *seat = &table->seats[actor];
        t10_move moves[T10_MAX_MOVES], move;
        t10_view view;
        t10_game_view(game, actor, &view);
        if (seat->bot.kind >= T10_BOT_COACH) {
            move = network_move(table, seat, &view);
        } else {
            t10_decision asked = {&seat->bot, NULL, 0, moves, t10_game_moves(game, actor, moves)};
            move = t10_simple_move(&asked, &view);
        }
        events.count = 0;
        t10_game_apply(game, actor, &move, &events);
    }
    for (int place = 0; place < options->players; place++)
        table->seats[place].score = game->table.scores[place];
}

/* An index, drawn by shares that add up to 100. */
static int draw(practice *practice, const int *shares) {
    int left = (int)t10_random_below(&practice->random, 100), index = 0;
    while ((left -= shares[index]) >= 0) index++;
    return index;
}

static void sit(table *table, int place, int kind) {
    seat *seat = &table->seats[place];
    seat->bot = (t10_bot){kind, 0, t10_random_next(&table->practice->random)};
    seat->planned = T10_NONE;
    seat->deciding = false;
    seat->step_count = 0;
    memset(seat->watching, 0, sizeof seat->watching);
}

void practise(practice *practice, notebook *notebook) {
    /* Large tables give more lessons a round, and take longer. */
    static const int by_players[][T10_MAX_PLAYERS + 1] = {{0, 0, 22, 15, 40, 4, 11, 2, 6},
                                                          {0, 0, 22, 20, 22, 7, 19, 4, 6}};
    static const int by_sums[][T10_SUMS_KINDS] = {{100}, {0, 55, 35, 10}};
    static const int by_yardstick[] = {
        [T10_BOT_GREEDY] = 6, [T10_BOT_DISTANCE] = 10, [T10_BOT_OUTS] = 84};
    /* Seat 0 always learns. Among coaches it is an expert, to learn risks with the history. */
    static const int by_company[] = {10, 10, 12, [YARDSTICKS] = 68};
    static const uint32_t learners_of_100[] = {100, 100, 50, [YARDSTICKS] = 0},
                          coaches_of_100[] = {0, 100, 35, [YARDSTICKS] = 40};

    static table table;
    table.practice = practice;
    table.notebook = notebook;
    int players = draw(practice, by_players[practice->only_calibrates]);
    int sums = draw(practice, by_sums[practice->family]), decks = t10_decks_for_players(players);
    int company = practice->only_calibrates ? EXPERTS : draw(practice, by_company);
    while (company >= MIXED && decks < T10_MAX_DECKS && happens(practice, players == 6 ? 30 : 5))
        decks++;
    t10_rules rules = {.variant = t10_min(sums, T10_ALL), .whole_numbers = sums == T10_SUMS_WHOLE};
    for (int card = 0; card < T10_CARDS; card++) rules.deck[card] = (uint8_t)decks;
    t10_round_options options = {.players = players};
    options.first = (int)t10_random_below(&practice->random, (uint32_t)players);
    options.no_snatching = company != EXPERTS && happens(practice, 10);
    options.fresh_cards = happens(practice, company >= MIXED ? 12 : 40);

    int yardstick = draw(practice, by_yardstick), learners = 0;
    for (int place = 0; place < players; place++) {
        bool learns = !place || happens(practice, learners_of_100[company]);
        bool forgets = happens(practice, coaches_of_100[company]) && (place || company != COACHES);
        sit(&table, place, !learns ? yardstick : forgets ? T10_BOT_COACH : T10_BOT_EXPERT);
        learners += learns;
    }
    if (company >= MIXED)
        company = (learners > 1 ? MIXED : YARDSTICKS) + yardstick - T10_BOT_GREEDY;
    table.company = company;
    for (int kind = 0; kind < T10_TABLE_KINDS; kind++)
        table.allowances[kind] = as_calibration(&notebook->allowances[company][kind]);
    play(&table, rules, &options, t10_random_next(&practice->random));
    for (int place = 0; place < players; place++)
        mark_lessons(&table, &table.seats[place], table.seats[place].score);
}

double examine(const t10_network *network, int family, int rounds) {
    practice examination = {.network = network, .family = family};
    static table table;
    const t10_round_options options = {.players = 4};
    int total = 0;
    table.practice = &examination;
    for (int round = 0; round < rounds; round++) {
        for (int place = 0; place < options.players; place++)
            sit(&table, place, place == round % options.players ? T10_BOT_EXPERT : T10_BOT_OUTS);
        play(&table, (t10_rules){.variant = family ? T10_MINUS : T10_PLUS}, &options,
             (uint64_t)(round / options.players));
        total += table.seats[round % options.players].score;
    }
    return (double)total / rounds;
}
