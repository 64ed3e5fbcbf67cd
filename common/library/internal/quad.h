// Between a caller's variable, which need not be aligned, and the value of a hardware atomic.
#pragma once

#include "../state.h"
#include "bytes.h"

TS_FN tsi_quad tsi_quad_of(tsi_wide low) {
    const tsi_quad quad = {low, 0};
    return quad;
}

TS_FN bool tsi_quads_equal(tsi_quad a, tsi_quad b) {
    return a.low == b.low && a.high == b.high;
}

TS_FN tsi_quad tsi_quad_from(const void *own, size_t bytes) {
    ts_word word = 0;
    tsi_quad quad = {0, 0};
    if (bytes == sizeof word) {
        TSI_MEMCPY(&word, own, sizeof word);
        return tsi_quad_of(word);
    }
    TSI_MEMCPY(&quad, own, bytes);
    return quad;
}

TS_FN void tsi_quad_to(void *own, size_t bytes, tsi_quad quad) {
    const ts_word word = (ts_word)quad.low;
    if (bytes == sizeof word) {
        TSI_MEMCPY(own, &word, sizeof word);
    } else {
        TSI_MEMCPY(own, &quad, bytes);
    }
}
