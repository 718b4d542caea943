/* Splits a hand into groups and suggests a swap. Usage: coach [HAND [FACE_UP]] */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <total10.h>

static void need(t10_status status) {
    if (status == T10_OK) return;
    fprintf(stderr, "coach: %s\n", t10_status_message(status));
    exit(2);
}

int main(int argc, char **argv) {
    const char *held = argc > 1 ? argv[1] : "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c";
    const char *middle = argc > 2 ? argv[2] : argc > 1 ? "" : "As 5c";
    const t10_rules rules = {.variant = T10_PLUS};
    t10_card hand[T10_HAND_SIZE], face_up[T10_MIDDLE_SIZE];
    t10_table table = {.face_up = face_up, .face_down = T10_REST};
    size_t cards, count;
    need(t10_parse_cards(held, strlen(held), hand, T10_HAND_SIZE, &cards));
    need(t10_parse_cards(middle, strlen(middle), face_up, T10_MIDDLE_SIZE, &table.face_up_count));

    t10_partition best;
    need(t10_solve(hand, cards, rules, &best));
    const t10_card *group = best.cards;
    for (int suit = 0; suit < T10_SUITS; group += best.group_sizes[suit++]) {
        t10_expression sum;
        char text[128];
        if (best.group_sizes[suit] == 0) continue;
        need(t10_explain(group, best.group_sizes[suit], rules, &sum));
        need(t10_format_expression(&sum, true, text, sizeof text, &count));
        printf("%c: %s\n", "cdhs"[suit], text);
    }
    if (best.is_win) {
        puts("Total 10!");
        return 0;
    }

    t10_swap swaps[T10_MAX_SWAPS];
    need(t10_suggest(hand, cards, rules, &table, 0, NULL, swaps, T10_MAX_SWAPS, &count));
    printf("penalty %d: take %s, lay %s\n", best.penalty,
           swaps[0].take == T10_FACE_DOWN ? "a face-down card"
                                          : t10_card_name((t10_card)swaps[0].take, true),
           t10_card_name((t10_card)swaps[0].discard, true));
    return 0;
}
