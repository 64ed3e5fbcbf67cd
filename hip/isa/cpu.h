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

typedef uint32_t tsi_lanes;

enum { TSI_SHUFFLE_LANES = 1 };

TS_FN tsi_lanes tsi_wave_active(void) {
    return 1;
}

TS_FN uint32_t tsi_wave_lane(void) {
    return 0;
}

TS_FN tsi_lanes tsi_wave_ballot(tsi_lanes wave, bool mine) {
    return mine ? wave : 0;
}

TS_FN tsi_lanes tsi_wave_match(tsi_lanes wave, const void *address) {
    (void)address;
    return wave;
}

TS_FN uint32_t tsi_wave_read(tsi_lanes wave, uint32_t value, uint32_t lane) {
    (void)wave, (void)lane;
    return value;
}

TS_FN void tsi_wave_sync(tsi_lanes wave) {
    (void)wave;
}

TS_FN uint32_t tsi_count_lanes(tsi_lanes lanes) {
    return lanes;
}

TS_FN uint32_t tsi_first_lane(tsi_lanes lanes) {
    return lanes - 1;
}

TS_FN uint32_t tsi_last_lane(tsi_lanes lanes) {
    return lanes - 1;
}
