#include "api.h"

#include "total10_functions.h"

static const t10_functions functions = {
    .size = sizeof functions,
    .version = t10_version,
    .status_message = t10_status_message,
    .parse_cards = t10_parse_cards,
    .card_name = t10_card_name,
    .decks_for_players = t10_decks_for_players,
    .explain = t10_explain,
    .format_expression = t10_format_expression,
    .puzzle_solve = t10_puzzle_solve,
    .puzzle_solutions = t10_puzzle_solutions,
    .is_win = t10_is_win,
    .penalty = t10_penalty,
    .partitions = t10_partitions,
    .solve = t10_solve,
    .distance = t10_distance,
    .outs = t10_outs,
    .suggest = t10_suggest,
    .best_discard = t10_best_discard,
    .suggest_snatch = t10_suggest_snatch,
    .win_chance = t10_win_chance,
    .batch_is_win = t10_batch_is_win,
    .batch_penalty = t10_batch_penalty,
    .batch_distance = t10_batch_distance,
    .batch_deal = t10_batch_deal,
    .batch_kernel = t10_batch_kernel,
};

const void *t10_api_table(void) { return &functions; }
