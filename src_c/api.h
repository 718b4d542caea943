/* The way in for other Python extensions. The C library alone leaves it out. */
#ifndef T10_API_H
#define T10_API_H

/* The t10_functions that total10._core publishes as the capsule _C_API. */
const void *t10_api_table(void);

#endif
