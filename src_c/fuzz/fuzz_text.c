/* t10_parse_cards and t10_card_name: what is read can be written and read again. */
#include "input.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input in = {.data = data, .size = size};
    const size_t capacity = next_byte(&in);
    t10_card *codes = malloc(capacity);
    size_t count = 0;
    const t10_status status =
        t10_parse_cards((const char *)in.data, in.size, codes, capacity, &count);
    CHECK((status == T10_ERR_LIMIT) == (in.size > T10_MAX_TEXT));
    CHECK(status != T10_OK || count <= capacity);
    CHECK(status != T10_ERR_CAPACITY || count > capacity);
    for (size_t place = 0; status != T10_ERR_LIMIT && place < count && place < capacity; place++) {
        const char *name = t10_card_name(codes[place], place & 1);
        CHECK(name && parsed(name).codes[0] == codes[place]);
    }
    CHECK((t10_card_name((t10_card)capacity, true) != NULL) == (capacity <= 52));
    free(codes);
    return 0;
}
