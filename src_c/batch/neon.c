/* The batch kernel for 64-bit ARM, on 16 rows at a time. */
#include "batch/kernel.h"

#if T10_NEON_KERNELS
#include <arm_neon.h>

typedef uint8x16_t vector;

#define KERNEL t10_kernel_neon
#define TARGET

#define VECTOR_REGISTER "w"
#define EACH(value) vdupq_n_u8((uint8_t)(value))
#define ADD vaddq_u8
#define ADD_OR_FILL vqaddq_u8
#define SUBTRACT vsubq_u8
#define SUBTRACT_OR_EMPTY vqsubq_u8
#define AND vandq_u8
#define OR vorrq_u8
#define XOR veorq_u8
#define ZIP_LOW vzip1q_u8
#define ZIP_HIGH vzip2q_u8
#define STORE(place, bytes) vst1q_u8((uint8_t *)(place), bytes)
#define FIELD(bytes, shift, mask) AND(vshlq_u8(bytes, vdupq_n_s8((int8_t)-(shift))), EACH(mask))
#define PICK(table, index) vqtbl1q_u8(vld1q_u8(table), index)
/* An index from 16 up picks 0. */
#define INDEX_BELOW(span, bytes) AND(bytes, EACH(~((span) - 16)))
#define HALF_OF_ZIP_LOW vget_low_u8
#define HALF_OF_ZIP_HIGH vget_high_u8
#define WIDEN(zip, low, high, base) \
    vreinterpretq_u8_u16(           \
        vmlal_u8(vmovl_u8(HALF_OF_##zip(low)), HALF_OF_##zip(high), vdup_n_u8(base)))
#define PREFETCH(address) __builtin_prefetch((const void *)(address))

static inline vector load_lanes(const void *first, int stride) {
    (void)stride;
    return vld1q_u8(first);
}

static inline bool any_bit(vector bits) { return vmaxvq_u8(bits) != 0; }

T10_INLINED uint32_t entry_of(const uint16_t *compact, size_t index) {
    uint32_t entry = compact[index];
    T10_AS_WRITTEN(entry, "r");
    return entry;
}

T10_INLINED void add_entries(const uint16_t *compact, const uint16_t *indexes, uint32_t *even,
                             uint32_t *odd) {
    *even += entry_of(compact, indexes[0]);
    *odd += entry_of(compact, indexes[1]);
}

T10_INLINED void copy_entries(const uint16_t *compact, const uint16_t *indexes, uint16_t *entries) {
    entries[0] = (uint16_t)entry_of(compact, indexes[0]);
    entries[1] = (uint16_t)entry_of(compact, indexes[1]);
}

#include "batch/vector.h"
#endif
