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

// Outside SPMD mode, a region that asks for less than a wave gets one thread, whose barrier traps
// in LLVM's own runtime.
TS_FN bool tsi_needs_no_barrier(ts_team team) {
#if TSI_ON_GPU
    return !__kmpc_is_spmd_exec_mode() && team.size == 1;
#else
    (void)team;
    return false;
#endif
}

#if defined(TSI_NVIDIA)
#define TSI_LAUNCHED_THREADS __nvvm_read_ptx_sreg_ntid_x()
#elif defined(TSI_AMD)
#define TSI_LAUNCHED_THREADS __builtin_amdgcn_workgroup_size_x()
#endif

// In SPMD mode the threads that are left out wait at the same hardware barrier that `omp barrier`
// uses. They would pass it with the team, and run what follows the region too early.
TS_FN void tsi_require_all_threads(ts_team team) {
#if TSI_ON_GPU
    if (team.scratch != NULL && __kmpc_is_spmd_exec_mode() &&
        team.size != (uint32_t)TSI_LAUNCHED_THREADS) {
        tsi_stop("a team's size is set by thread_limit, and num_threads is no lower");
    }
#else
    (void)team;
#endif
}
