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

/* Every 64-bit ARM processor has NEON. */
#if defined(__AARCH64EL__) && defined(__ARM_NEON)
#define T10_NEON_KERNELS 1
#else
#define T10_NEON_KERNELS 0
#endif

/* For a function whose instructions not every processor has. For a few releases, Clang took the
 * width of 512 bits as a feature of its own. */
#if defined(__GNUC__)
#define T10_USES(features) __attribute__((target(features)))
#else
#define T10_USES(features)
#endif
#define T10_USES_AVX2 T10_USES("avx2")
#if defined(__clang__) && !defined(__apple_build_version__) && __clang_major__ >= 18 && \
    __clang_major__ < 22
#define T10_USES_AVX512 T10_USES("avx512f,avx512bw,evex512")
#else
#define T10_USES_AVX512 T10_USES("avx512f,avx512bw")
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

/* A processor that has one of these has those before it. */
typedef enum t10_instructions {
    T10_NOT_TO_BE_HAD = -1,
    T10_PORTABLE,
#if T10_X86_KERNELS
    T10_AVX2,
    T10_AVX512,
#elif T10_NEON_KERNELS
    T10_NEON,
#endif
} t10_instructions;

/* The widest that can run here, unless the environment variable TOTAL10_KERNEL names others. */
t10_instructions t10_chosen_instructions(void);

#endif
