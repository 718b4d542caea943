/* The operations of vector.h in the intrinsics of x86, for any width. The file that includes this
 * one supplies
 *   V(), V_WHOLE()   the names of intrinsics on elements and on whole vectors;
 *   in_each_lane     a vector from one 16-byte lane;
 * and the rest of what vector.h needs. */

#include <string.h>

#define VECTOR_REGISTER "v"
#define EACH(value) V(set1_epi8)((char)(value))
#define ADD V(add_epi8)
#define ADD_OR_FILL V(adds_epu8)
#define SUBTRACT V(sub_epi8)
#define SUBTRACT_OR_EMPTY V(subs_epu8)
#define AND V_WHOLE(and)
#define OR V_WHOLE(or)
#define XOR V_WHOLE(xor)
#define ZIP_LOW V(unpacklo_epi8)
#define ZIP_HIGH V(unpackhi_epi8)
#define STORE(place, bytes) V_WHOLE(storeu)((vector *)(place), bytes)
#define FIELD(bytes, shift, mask) AND(V(srli_epi16)(bytes, shift), EACH(mask))
#define PICK(table, index) \
    V(shuffle_epi8)(in_each_lane(_mm_loadu_si128((const void *)(table))), index)
/* An index with its top bit set picks 0, and otherwise only its low four bits count. */
#define INDEX_BELOW(span, bytes) ADD_OR_FILL(bytes, EACH(0x80 - (span)))
#define WIDEN(zip, low, high, base) V(maddubs_epi16)(zip(low, high), V(set1_epi16)((base) << 8 | 1))
#define PREFETCH(address) _mm_prefetch((const char *)(address), _MM_HINT_T0)

/* Four bytes in one load: two indexes, or an entry with the next one in the upper half. */
T10_INLINED uint32_t two_at(const uint16_t *numbers) {
    uint32_t both;
    memcpy(&both, numbers, sizeof both);
    return both;
}

/* One instruction can load 32 bits and add them. */
T10_INLINED void add_entries(const uint16_t *compact, const uint16_t *indexes, uint32_t *even,
                             uint32_t *odd) {
    uint32_t two = two_at(indexes);
    T10_AS_WRITTEN(two, "r");
    *even += two_at(compact + (two & 0xFFFF));
    *odd += two_at(compact + (two >> 16));
    T10_AS_WRITTEN(*even, "r");
    T10_AS_WRITTEN(*odd, "r");
}

/* A load into the lower half of a register keeps the upper. The table of a distance is never the
 * first of its array, so there is an entry before any. */
T10_INLINED void copy_entries(const uint16_t *compact, const uint16_t *indexes, uint16_t *entries) {
    uint32_t two = two_at(indexes);
    T10_AS_WRITTEN(two, "r");
    uint32_t both = two_at(compact - 1 + (two >> 16));
#if defined(__GNUC__)
    __asm__ volatile("movw %1, %w0" : "+r"(both) : "m"(compact[two & 0xFFFF]));
#else
    both = (both & 0xFFFF0000) | compact[two & 0xFFFF];
#endif
    memcpy(entries, &both, sizeof both);
}

#include "batch/vector.h"
