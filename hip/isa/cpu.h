// Words and waves on a CPU, where every scope is the whole machine and a wave is one lane. The
// host's half of a HIP program or a bare OpenMP kernel compiles this, and so does the benchmark's
// CPU backend. Each of them defines ts_team_sync.
#pragma once

#include "../../common/library/api.h"

#define TSI_ATOMIC(team, name, ...) ((void)(team), __atomic_##name(__VA_ARGS__, __ATOMIC_RELAXED))

TS_FN void tsi_release_fence(ts_team team) {
    (void)team;
    __atomic_thread_fence(__ATOMIC_RELEASE);
}

TS_FN void tsi_acquire_fence(ts_team team) {
    (void)team;
    __atomic_thread_fence(__ATOMIC_ACQUIRE);
}

#include "builtin_words.h"

TS_FN bool ts_lanes_any(bool mine) {
    return mine;
}
