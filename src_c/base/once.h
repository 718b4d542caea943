/* Building a table exactly once, whichever thread asks first. */
#ifndef T10_BASE_ONCE_H
#define T10_BASE_ONCE_H

#include <stdbool.h>
#include <stdint.h>

/* An entry of a table that fills as it is used, where any thread would store the same value. */
#ifdef __GNUC__
typedef uint16_t t10_shared_entry;
#define T10_READ_SHARED(place) __atomic_load_n(place, __ATOMIC_RELAXED)
#define T10_WRITE_SHARED(place, value) __atomic_store_n(place, value, __ATOMIC_RELAXED)
#else
typedef volatile uint16_t t10_shared_entry;
#define T10_READ_SHARED(place) (*(place))
#define T10_WRITE_SHARED(place, value) (*(place) = (value))
#endif

#if defined(_WIN32)
#include <windows.h>

typedef INIT_ONCE t10_once;

/* A zeroed `once` starts out not done. `build` may itself use other t10_once flags. */
static inline void t10_call_once(t10_once *once, void (*build)(int which), int which) {
    BOOL pending;
    InitOnceBeginInitialize(once, 0, &pending, NULL);
    if (!pending) return;
    build(which);
    InitOnceComplete(once, 0, NULL);
}

#elif defined(__wasm__)
/* A module has one thread, and never forks. */
typedef bool t10_once;

static inline void t10_call_once(t10_once *once, void (*build)(int which), int which) {
    if (!*once) build(which);
    *once = true;
}

#else
#include <stdatomic.h>

/* 0, then the id of the process that is building, then T10_ONCE_DONE. */
typedef atomic_long t10_once;

#define T10_ONCE_DONE (-1L)

void t10_build_once(t10_once *once, void (*build)(int which), int which);

/* A zeroed `once` starts out not done. `build` may itself use other t10_once flags. A child
 * that is forked in the middle of a build runs it again, so `build` must start from scratch. */
static inline void t10_call_once(t10_once *once, void (*build)(int which), int which) {
    if (atomic_load_explicit(once, memory_order_acquire) != T10_ONCE_DONE)
        t10_build_once(once, build, which);
}

#endif

#endif
