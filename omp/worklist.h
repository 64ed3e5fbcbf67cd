// The work list's one atomic. common/library/forms/worklist.h has the rest.
#pragma once

#include "barrier.h"
#include "relaxed.h"

#include "../common/library/forms/worklist.h"

// OpenMP cannot draw once for a wave. The GPUs' compilers do, if they can see that all lanes have
// one address. So each size has a branch of its own, and the `asm` keeps those from being merged.
#define TSI_DRAW_IF_FILLING(n)                                                                     \
    if (filling == (n)) {                                                                          \
        index = tsi_relaxed_add(team, &sizes[n].value, 1);                                         \
        __asm__ volatile("" ::"n"(n));                                                             \
    }

TS_FN tsi_wide tsi_worklist_draw(ts_team team, tsi_far_wide *sizes, uint32_t filling) {
    tsi_wide index = 0;
    sizes = (tsi_far_wide *)tsi_in_device_memory(sizes);
    TSI_DRAW_IF_FILLING(0)
    TSI_DRAW_IF_FILLING(1)
    TSI_DRAW_IF_FILLING(2)
    return index;
}
