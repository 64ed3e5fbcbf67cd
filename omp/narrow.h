// A team's barrier where `omp barrier` fails: with clang 19 to 22, in a `parallel` region that has
// fewer threads than its team was launched with, as `num_threads` can ask for.
#pragma once

#include "../common/library/types.h"

#if defined(TSI_NVIDIA)
enum { TSI_WARP = 32, TSI_WORKERS_BARRIER = 7 };

#ifdef __cplusplus
extern "C"
#endif
    // NOLINTNEXTLINE(bugprone-reserved-identifier): CUDA's `assert`, whose message survives the
    // trap
    void
    __assertfail(const char *text, const char *file, unsigned line, const char *function,
                 size_t character_bytes);

TS_FN bool tsi_is_narrowed(ts_team team) {
    return __builtin_expect(team.size != (uint32_t)__nvvm_read_ptx_sreg_ntid_x(), false);
}

// The hardware can wait for lanes of one warp, or for whole warps.
TS_FN void tsi_sync_narrowed(ts_team team) {
    if (team.size % TSI_WARP == 0) {
        __nvvm_barrier_sync_cnt(TSI_WORKERS_BARRIER, team.size);
    } else if (team.size < TSI_WARP) {
        // A lone thread can be any lane of its warp.
        __nvvm_bar_warp_sync(((1U << team.size) - 1)
                             << ((uint32_t)__nvvm_read_ptx_sreg_laneid() - team.lane));
    } else {
        __assertfail("num_threads is below 32, a multiple of 32, or equal to thread_limit",
                     "teamsync", 0, "ts_team_sync", 1);
        __builtin_trap();
    }
}

#else
#if defined(TSI_AMD)
#ifdef __cplusplus
extern "C"
#endif
    // NOLINTNEXTLINE(bugprone-reserved-identifier): the runtime's, which clang makes a constant
    int8_t
    __kmpc_is_spmd_exec_mode(void);
#endif

// On AMD only a lone thread outside SPMD mode is affected, and it has no one to wait for.
TS_FN bool tsi_is_narrowed(ts_team team) {
#if defined(TSI_AMD)
    return !__kmpc_is_spmd_exec_mode() && team.size == 1;
#else
    (void)team;
    return false;
#endif
}

TS_FN void tsi_sync_narrowed(ts_team team) {
    (void)team;
}
#endif
