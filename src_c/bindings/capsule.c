#include "bindings/capsule.h"

#include "total10_functions.h"

static const t10_functions functions = {sizeof functions, T10_EVERY_FUNCTION};

const void *t10_capsule_table(void) { return &functions; }
