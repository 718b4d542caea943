#include "base/cpu.h"

#include <stdlib.h>
#include <string.h>

#include "base/once.h"
#include "total10.h"

#if T10_X86_KERNELS
/* Not __builtin_cpu_supports, which needs a run-time library that not every toolchain links. */
#if defined(_MSC_VER)
#include <intrin.h>

static void ask_cpu(int leaf, unsigned info[4]) { __cpuidex((int *)info, leaf, 0); }
#else
#include <cpuid.h>

static void ask_cpu(int leaf, unsigned info[4]) {
    __cpuid_count(leaf, 0, info[0], info[1], info[2], info[3]);
}
#endif

static unsigned saved_registers(void) {
#if defined(__GNUC__)
    unsigned low, high;
    __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return low;
#else
    return (unsigned)_xgetbv(0);
#endif
}

/* The processor must have the instructions, and the system must save their registers. */
static bool cpu_has(unsigned features, unsigned registers) {
    const unsigned osxsave = 1u << 27;
    unsigned info[4];
    ask_cpu(0, info);
    if (info[0] < 7) return false;
    ask_cpu(1, info);
    if (!(info[2] & osxsave) || (saved_registers() & registers) != registers) return false;
    ask_cpu(7, info);
    return (info[1] & features) == features;
}

static const char *const names[] = {"portable", "avx2", "avx512"};

static t10_instructions widest(void) {
    if (!cpu_has(1u << 5, 0x06)) return T10_PORTABLE;
    return cpu_has(1u << 16 | 1u << 30, 0xE6) ? T10_AVX512 : T10_AVX2;
}
#elif T10_NEON_KERNELS
static const char *const names[] = {"portable", "neon"};

static t10_instructions widest(void) { return T10_NEON; }
#else
static const char *const names[] = {"portable"};

static t10_instructions widest(void) { return T10_PORTABLE; }
#endif

static t10_instructions chosen;

static void choose(int unused) {
#ifdef __wasm__
    const char *forced = NULL; /* A browser has no environment, and the module imports nothing. */
#else
    const char *forced = getenv("TOTAL10_KERNEL");
#endif
    (void)unused;
    chosen = widest();
    while (forced && *forced && chosen != T10_NOT_TO_BE_HAD && strcmp(forced, names[chosen]) != 0)
        chosen = (t10_instructions)(chosen - 1);
}

t10_instructions t10_chosen_instructions(void) {
    static t10_once once;
    t10_call_once(&once, choose, 0);
    return chosen;
}

const char *t10_batch_kernel(void) {
    return t10_chosen_instructions() == T10_NOT_TO_BE_HAD ? NULL : names[chosen];
}
