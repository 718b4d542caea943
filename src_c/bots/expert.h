/* The strongest player. It values hands as the default advice does, but takes its weights from
 * sampled deals: which cards can still come, and which would help the others. */
#ifndef T10_BOTS_EXPERT_H
#define T10_BOTS_EXPERT_H

#include "bots/belief.h"

typedef enum t10_expert_question {
    T10_WHAT_TO_TAKE,
    T10_WHETHER_TO_SNATCH, /* `card` lies face up. A swap that lays it back is a pass. */
    T10_AFTER_FACE_DOWN,   /* The hand has eleven cards. */
    /* These two are asked of the position before `card` was picked up. With the same seed they
     * give the discard that was in mind then. */
    T10_AFTER_FACE_UP,
    T10_AFTER_SNATCH
} t10_expert_question;

/* `knowledge` must pass t10_knowledge_fits. */
t10_swap t10_expert_swap(const t10_knowledge *knowledge, t10_expert_question decision, int card,
                         int samples, uint64_t seed);

#endif
