/* The way in for other Python extensions. The C library alone leaves it out. */
#ifndef T10_BINDINGS_CAPSULE_H
#define T10_BINDINGS_CAPSULE_H

/* The t10_functions that total10._core publishes as the capsule _C_API. */
const void *t10_capsule_table(void);

#endif
