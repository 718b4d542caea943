#include "traits.h"

#include <assert.h>

typedef struct fact {
    int first_row, values[3];
} fact;

#define SUIT_FACT(name, a, b, c) {T10_IN_##name, {a, b, c}},
#define TABLE_FACT(name, a, b, c) {T10_SUIT_ROWS + T10_IN_##name, {a, b, c}},
static const fact facts[] = {T10_SUIT_FACTS(SUIT_FACT) T10_TABLE_FACTS(TABLE_FACT)};

/* Masks of a fact's parts. */
enum { FIRST = 1, SECOND = 2, THIRD = 4 };

#define FLAT (-1)

/* One trait for each combination of the parts in `kept`. It rises with the part `ramp`. */
static void add_traits(kinship *kinship, const fact *fact, int kept, int ramp) {
    const int *values = fact->values;
    int count = 1, rows = values[0] * values[1] * values[2];
    for (int part = 0; part < 3; part++) {
        if (kept >> part & 1 && values[part] == 1) return;
        if (kept >> part & 1) count *= values[part];
    }
    if (ramp == FLAT ? count == rows : values[ramp] < 4) return;
    for (int row = 0; row < rows; row++) {
        int value[] = {row / values[2] / values[1], row / values[2] % values[1], row % values[2]};
        int trait = 0;
        for (int part = 0; part < 3; part++)
            if (kept >> part & 1) trait = trait * values[part] + value[part];
        float amount = ramp == FLAT ? 1 : 4 * (float)value[ramp] / (float)(values[ramp] - 1) - 2;
        assert(kinship->share_count < MOST_SHARES);
        kinship->shares[kinship->share_count++] =
            (share){fact->first_row + row, kinship->trait_count + trait, amount};
    }
    kinship->trait_count += count;
    assert(kinship->trait_count <= MOST_TRAITS);
}

void find_traits(kinship *kinship) {
    kinship->trait_count = kinship->share_count = 0;
    for (const fact *fact = facts; fact < facts + sizeof facts / sizeof *facts; fact++) {
        add_traits(kinship, fact, FIRST, FLAT);
        add_traits(kinship, fact, SECOND, FLAT);
        add_traits(kinship, fact, SECOND | THIRD, FLAT);
        add_traits(kinship, fact, 0, 0);
        add_traits(kinship, fact, FIRST, 1);
        add_traits(kinship, fact, fact->values[2] > 1 ? SECOND | THIRD : SECOND, 0);
    }
}
