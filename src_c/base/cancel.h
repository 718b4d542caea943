/* Asking whether the caller wants a long search to stop. */
#ifndef T10_BASE_CANCEL_H
#define T10_BASE_CANCEL_H

#include "total10.h"

static inline bool t10_cancelled(const t10_cancel *cancel) {
    return cancel && cancel->poll && cancel->poll(cancel->context);
}

#endif
