// What clang's extensions win back: the same instructions as HIP, in `ompx_bare` kernels.
#pragma once

#pragma omp begin declare target

#include "../common/isa/native.h"

// The context of the calling thread, in a one-dimensional bare kernel.
TS_FN ts_team ts_team_here(ts_scratch *scratch) {
#if defined(TS_NVIDIA)
    const uint32_t lane = (uint32_t)__nvvm_read_ptx_sreg_tid_x();
    const uint32_t size = (uint32_t)__nvvm_read_ptx_sreg_ntid_x();
    const uint32_t id = (uint32_t)__nvvm_read_ptx_sreg_ctaid_x();
    const uint32_t count = (uint32_t)__nvvm_read_ptx_sreg_nctaid_x();
#else
    const uint32_t lane = __builtin_amdgcn_workitem_id_x();
    const uint32_t size = __builtin_amdgcn_workgroup_size_x();
    const uint32_t id = __builtin_amdgcn_workgroup_id_x();
    const uint32_t count = __builtin_amdgcn_grid_size_x() / size;
#endif
    TS_LET_ESCAPE(scratch);
    return (ts_team){lane, size, id, count, TS_SCOPE_DEVICE, scratch};
}

#pragma omp end declare target

// Declares a team's scratch inside a bare kernel.
#define TS_BARE_SCRATCH(name)                                                                      \
    static ts_scratch name##_in_team_memory                                                        \
        __attribute__((address_space(3), loader_uninitialized));                                   \
    ts_scratch *name = (ts_scratch *)&name##_in_team_memory
