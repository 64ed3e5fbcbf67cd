// Where a doacross loop's words lie, and how iteration vectors map to them.
#pragma once

#include "base.h"

// Outermost index first. A loop nest of fewer levels leaves the inner indices 0.
typedef struct {
    int32_t i, j, k;
} ts_iteration;

typedef struct {
    ts_line *next;     // the first row that no team has claimed
    ts_line *progress; // by row, which is a value of i: how many of its iterations are done
    ts_iteration extent;
} ts_doacross;

// The zeroed memory for one run of a loop.
#define TS_DOACROSS_BYTES(rows) (((size_t)(rows) + 1) * sizeof(ts_line))

// Every extent is at least 1, and `j` x `k` is below 2^32.
TS_FN ts_doacross ts_doacross_at(void *memory, int32_t i, int32_t j, int32_t k) {
    const ts_doacross loop = {(ts_line *)memory, (ts_line *)memory + 1, {i, j, k}};
    return loop;
}

TS_FN ts_iteration ts_at(int32_t i, int32_t j, int32_t k) {
    const ts_iteration iteration = {i, j, k};
    return iteration;
}

TS_FN bool ts_doacross_contains(ts_doacross loop, ts_iteration at) {
    return (uint32_t)at.i < (uint32_t)loop.extent.i && (uint32_t)at.j < (uint32_t)loop.extent.j &&
           (uint32_t)at.k < (uint32_t)loop.extent.k;
}

// The row's progress once `at` is done.
TS_FN ts_word ts_doacross_mark(ts_doacross loop, ts_iteration at) {
    return (ts_word)at.j * (ts_word)loop.extent.k + (ts_word)at.k + 1;
}
