#include "base/random.h"

#include "total10.h"

uint64_t t10_generator_next(uint64_t *state) { return state ? t10_random_next(state) : 0; }
