#include "total10.h"

const char *t10_version(void) { return T10_VERSION; }

const char *t10_status_message(t10_status status) {
    switch (status) {
    case T10_OK: return "done";
    case T10_NOT_FOUND: return "there is none";
    case T10_ERR_ARGUMENT: return "an argument is null or outside its range";
    case T10_ERR_RULES: return "the rules cannot be played, or not by so many players";
    case T10_ERR_CARD: return "that is not a card";
    case T10_ERR_RANK: return "the deck has no such card";
    case T10_ERR_SIZE: return "that is the wrong number of cards";
    case T10_ERR_COPIES: return "a card appears more often than the decks hold it";
    case T10_ERR_MIDDLE: return "the middle cannot hold those cards";
    case T10_ERR_CAPACITY: return "the buffer is too small";
    case T10_ERR_LIMIT: return "the input is past a limit";
    case T10_ERR_MEMORY: return "out of memory";
    case T10_ERR_CANCELLED: return "cancelled";
    case T10_ERR_MOVE: return "the rules do not allow that move now";
    }
    return "unknown status";
}
