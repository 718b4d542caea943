/* Nobody ever waits. An entry's version is odd while it is being written: a reader who finds it
 * so, or finds it changed afterwards, has missed, and a second writer gives up. A lock would stay
 * shut for ever in a child forked during a write; here that child loses one entry. */
#include "base/memo.h"

#ifdef _MSC_VER
#include <windows.h>

typedef volatile LONG64 word;
#define LOAD(place) ((uint64_t)ReadAcquire64(place))
#define STORE(place, value) WriteRelease64(place, (LONG64)(value))
#define CLAIM(place, old) (InterlockedCompareExchange64(place, old + 1, old) == (LONG64)old)
#else
#include <stdatomic.h>

typedef _Atomic uint64_t word;
#define LOAD(place) atomic_load_explicit(place, memory_order_acquire)
#define STORE(place, value) atomic_store_explicit(place, value, memory_order_release)
#define CLAIM(place, old) atomic_compare_exchange_strong(place, &old, old + 1)
#endif

#define ROW_BITS 13
#define ROW_LENGTH 4

typedef struct entry {
    word version, question[3], answer[2];
} entry;

/* Under 12 MB, and none until its pages are touched. */
static entry shelves[T10_MEMO_TOPICS][1 << ROW_BITS][ROW_LENGTH];

static entry *row_of(t10_topic topic, t10_memo_key question) {
    const uint64_t *words = question.words;
    uint64_t hash = words[0] + words[1] * 0xBF58476D1CE4E5B9u + words[2] * 0xD6E8FEB86659FD93u;
    hash *= 0x9E3779B97F4A7C15u;
    return shelves[topic][(hash ^ hash >> 32) * 0x94D049BB133111EBu >> (64 - ROW_BITS)];
}

bool t10_look_up(t10_topic topic, t10_memo_key question, t10_words *answer) {
    entry *row = row_of(topic, question);
    for (entry *place = row; place < row + ROW_LENGTH; place++) {
        uint64_t version = LOAD(&place->version);
        if (LOAD(&place->question[0]) != question.words[0] ||
            LOAD(&place->question[1]) != question.words[1] ||
            LOAD(&place->question[2]) != question.words[2])
            continue;
        t10_words found = {LOAD(&place->answer[0]), LOAD(&place->answer[1])};
        if (version % 2 || LOAD(&place->version) != version) return false;
        *answer = found;
        return true;
    }
    return false;
}

void t10_remember(t10_topic topic, t10_memo_key question, t10_words answer) {
    entry *row = row_of(topic, question), *oldest = row;
    uint64_t version = UINT64_MAX;
    for (entry *place = row; place < row + ROW_LENGTH; place++) {
        uint64_t its = LOAD(&place->version);
        if (its % 2 || its >= version) continue;
        oldest = place;
        version = its;
    }
    if (version % 2 || !CLAIM(&oldest->version, version)) return;
    for (int i = 0; i < 3; i++) STORE(&oldest->question[i], question.words[i]);
    STORE(&oldest->answer[0], answer.low);
    STORE(&oldest->answer[1], answer.high);
    STORE(&oldest->version, version + 2);
}
