// Clang's `omp barrier` fails in two kinds of `parallel` region that have fewer threads than their
// team was launched with, as `num_threads` can ask for. Neither test here costs other regions a
// branch at each barrier, which slows some kernels by a tenth.
#pragma once

#include "../common/library/isa/stop.h"
#include "../common/library/types.h"

#if TSI_ON_GPU
#ifdef __cplusplus
extern "C" {
#endif
// NOLINTNEXTLINE(bugprone-reserved-identifier): the runtime's, which clang makes a constant
int8_t __kmpc_is_spmd_exec_mode(void);
#ifdef __cplusplus
}
#endif
#endif

// Outside SPMD mode, a region that asks for less than a wave gets one thread, whose barrier traps.
TS_FN bool tsi_needs_no_barrier(ts_team team) {
#if TSI_ON_GPU
    return !__kmpc_is_spmd_exec_mode() && team.size == 1;
#else
    (void)team;
    return false;
#endif
}

// In SPMD mode the threads that are left out wait at the region's end. NVIDIA's barrier counts
// whole warps, so it would hang if some of them shared a warp with the team.
TS_FN void tsi_require_whole_warps(ts_team team) {
#if defined(TSI_NVIDIA)
    if (team.scratch != NULL && __kmpc_is_spmd_exec_mode() && team.size % 32 != 0 &&
        team.size != (uint32_t)__nvvm_read_ptx_sreg_ntid_x()) {
        tsi_stop("num_threads is a multiple of 32, or thread_limit has the same value");
    }
#else
    (void)team;
#endif
}
