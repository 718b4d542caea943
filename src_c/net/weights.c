#include "net/weights.h"

/* weights.bin is the networks as they lie in the memory of a little-endian processor. The build
 * spells its bytes out in weights.inc, since few compilers have #embed. */
static const union {
    uint8_t bytes[T10_NETWORKS * sizeof(t10_network)];
    t10_network networks[T10_NETWORKS];
} weights = {{
#include "weights.inc"
}};

const t10_network *t10_network_for(const t10_rules *rules) {
    return rules->traits & T10_STANDARD ? &weights.networks[rules->variant != T10_PLUS] : NULL;
}
