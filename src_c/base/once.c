#ifndef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L
#endif

#include "base/once.h"

#if !defined(_WIN32) && !defined(__wasm__)
#include <time.h>
#include <unistd.h>

/* A mutex would stay locked for ever in a child forked during the build. A claim that names its
 * process lets the child see that the builder is not among its own threads. */
void t10_build_once(t10_once *once, void (*build)(int which), int which) {
    const long self = (long)getpid();
    const struct timespec moment = {0, 100000};
    for (;;) {
        long builder = atomic_load(once);
        if (builder == T10_ONCE_DONE) return;
        if (builder != self && atomic_compare_exchange_strong(once, &builder, self)) break;
        nanosleep(&moment, NULL);
    }
    build(which);
    atomic_store(once, T10_ONCE_DONE);
}
#endif
