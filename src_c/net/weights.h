/* The trained networks. */
#ifndef T10_NET_WEIGHTS_H
#define T10_NET_WEIGHTS_H

#include "net/network.h"

/* One for `plus`, and one for the variants with more operations. */
#define T10_NETWORKS 2

/* Null for rules that no network was trained on. */
const t10_network *t10_network_for(const t10_rules *rules);

#endif
