#include "bindings/capsule.h"

#include "total10_functions.h"

/* They print it as "... but %s is installed; upgrade total10". */
static const char *notice(void) {
    return "it must be compiled again, now that " T10_VERSION;
}

static const t10_functions functions = {0, notice, T10_ABI, T10_FUNCTION_COUNT, T10_EVERY_FUNCTION};

const void *t10_capsule_table(void) { return &functions; }
