// `ompx`: HIP's primitives, launched by OpenMP as clang's `ompx_bare` kernels.
#pragma once

#include <omp.h>

#include "../hip/all.h"
#include "escape.h"

#if TSI_ON_GPU
// For a one-dimensional kernel.
TS_FN ts_team ts_team_here(ts_scratch *scratch) {
#if defined(TSI_NVIDIA)
    return tsi_team_of((uint32_t)__nvvm_read_ptx_sreg_tid_x(),
                       (uint32_t)__nvvm_read_ptx_sreg_ntid_x(),
                       (uint32_t)__nvvm_read_ptx_sreg_ctaid_x(),
                       (uint32_t)__nvvm_read_ptx_sreg_nctaid_x(), tsi_let_escape(scratch));
#else
    const uint32_t size = __builtin_amdgcn_workgroup_size_x();
    return tsi_team_of(__builtin_amdgcn_workitem_id_x(), size, __builtin_amdgcn_workgroup_id_x(),
                       __builtin_amdgcn_grid_size_x() / size, tsi_let_escape(scratch));
#endif
}

#define TS_BARE_SCRATCH(name)                                                                      \
    static ts_scratch name##_in_team_memory                                                        \
        __attribute__((address_space(3), loader_uninitialized));                                   \
    ts_scratch *name = (ts_scratch *)&name##_in_team_memory

#else
#include <stdio.h>
#include <stdlib.h>

// A bare kernel is compiled for the host too, and falls back to it where there is no GPU. This is a
// function because a region that named `stderr` would pass it as an argument on the host side only.
static inline __attribute__((noreturn)) ts_scratch *tsi_refuse_the_host(void) {
    fputs("teamsync: a bare kernel needs a GPU\n", stderr);
    _Exit(EXIT_FAILURE);
}

TS_FN ts_team ts_team_here(ts_scratch *scratch) {
    (void)scratch;
    tsi_refuse_the_host();
}

TS_FN void ts_team_sync(ts_team team) {
    (void)team;
    tsi_refuse_the_host();
}

#define TS_BARE_SCRATCH(name) ts_scratch *name = tsi_refuse_the_host()
#endif
