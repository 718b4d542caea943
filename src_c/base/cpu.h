/* What the compiler and the processor offer to the loops that take the time. */
#ifndef T10_BASE_CPU_H
#define T10_BASE_CPU_H

/* GCC for Windows cannot align its stack for wide vectors, and clang-cl hides their intrinsics. */
#if defined(__x86_64__) && defined(__GNUC__) && (defined(__clang__) || !defined(_WIN32))
#define T10_X86_KERNELS 1
#elif defined(_M_X64) && defined(_MSC_VER) && !defined(__clang__) && !defined(_M_ARM64EC)
#define T10_X86_KERNELS 1
#else
#define T10_X86_KERNELS 0
#endif

/* A short array stays in registers only if its loops are unrolled. A sanitizer build, which
 * would take twenty times as long to compile, defines T10_NO_UNROLLING. */
#if defined(T10_NO_UNROLLING)
#define T10_UNROLLED
#elif defined(__clang__)
#define T10_UNROLLED _Pragma("unroll")
#elif defined(__GNUC__)
#define T10_UNROLLED _Pragma("GCC unroll 16")
#else
#define T10_UNROLLED
#endif

/* Only when inlined do arrays stay in registers, and loops get the caller's instruction set. */
#if defined(__GNUC__)
#define T10_INLINED __attribute__((always_inline)) static inline
#elif defined(_MSC_VER)
#define T10_INLINED static __forceinline
#else
#define T10_INLINED static inline
#endif

typedef enum t10_instructions {
    T10_NOT_TO_BE_HAD = -1,
    T10_PORTABLE,
    T10_AVX2,
    T10_AVX512
} t10_instructions;

/* The widest that can run here, unless the environment variable TOTAL10_KERNEL names others. */
t10_instructions t10_chosen_instructions(void);

#endif
