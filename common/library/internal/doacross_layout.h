// Where a doacross loop's words lie, and how iteration vectors map to them.
#pragma once

#include "../state.h"

TS_FN ts_doacross ts_doacross_at(void *memory, int32_t i, int32_t j, int32_t k) {
    const ts_doacross loop = {(tsi_claims *)memory, (tsi_line *)memory + 1, {i, j, k}};
    return loop;
}

TS_FN ts_iteration ts_at(int32_t i, int32_t j, int32_t k) {
    const ts_iteration iteration = {i, j, k};
    return iteration;
}

TS_FN bool tsi_doacross_contains(ts_doacross loop, ts_iteration at) {
    return (uint32_t)at.i < (uint32_t)loop.extent.i && (uint32_t)at.j < (uint32_t)loop.extent.j &&
           (uint32_t)at.k < (uint32_t)loop.extent.k;
}

// The row's progress once `at` is done.
TS_FN ts_word tsi_doacross_mark(ts_doacross loop, ts_iteration at) {
    return (ts_word)at.j * (ts_word)loop.extent.k + (ts_word)at.k + 1;
}
