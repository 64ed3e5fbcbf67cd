// Words, waves and teams on AMD, in clang's builtins.
#pragma once

#include "../../common/library/api.h"
#include "../../common/library/isa/drain.h"

#define TSI_ATOMIC(team, name, ...)                                                                \
    ((team).scope == TSI_SCOPE_DEVICE                                                              \
         ? __scoped_atomic_##name(__VA_ARGS__, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE)            \
         : __scoped_atomic_##name(__VA_ARGS__, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP))

TS_FN void tsi_release_fence(ts_team team) {
    TSI_KEEP_FENCE();
    if (team.scope == TSI_SCOPE_DEVICE) {
        __builtin_amdgcn_fence(__ATOMIC_RELEASE, "agent");
    } else {
        __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    }
    TSI_DRAIN();
}

TS_FN void tsi_acquire_fence(ts_team team) {
    TSI_KEEP_FENCE();
    if (team.scope == TSI_SCOPE_DEVICE) {
        __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "agent");
    } else {
        __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
    }
}

#include "builtin_words.h"

TS_FN bool ts_lanes_any(bool mine) {
#if __clang_major__ < 19 // which refuses the wide ballot on waves of 32
    enum { NOT_EQUAL = 33 };
    return __builtin_amdgcn_uicmp(mine, 0, NOT_EQUAL) != 0;
#else
    return __builtin_amdgcn_ballot_w64(mine) != 0;
#endif
}

// Spelled out because HIP 5's __syncthreads does not link against newer device libraries.
TS_FN void ts_team_sync(ts_team team) {
    (void)team;
    TSI_KEEP_FENCE();
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    TSI_DRAIN();
    __builtin_amdgcn_s_barrier();
    TSI_ACQUIRE_FOR_TEAM();
}
