// A team of CPU threads: the memory that they share, and their barrier.
#pragma once

#include "../../common/library/api.h"
#include "../../common/library/isa/pause.h"

typedef struct {
    ts_scratch scratch; // first, so that a team's scratch leads back here
    uint32_t arrived, episode;
} ts_cpu_team;

TS_FN void ts_team_sync(ts_team team) {
    ts_cpu_team *shared = (ts_cpu_team *)team.scratch;
    const uint32_t episode = __atomic_load_n(&shared->episode, __ATOMIC_RELAXED);
    // Each arrival releases its lane's writes to the last one, which passes them on in `episode`.
    if (__atomic_add_fetch(&shared->arrived, 1, __ATOMIC_ACQ_REL) == team.size) {
        __atomic_store_n(&shared->arrived, 0, __ATOMIC_RELAXED);
        __atomic_store_n(&shared->episode, episode + 1, __ATOMIC_RELEASE);
    }
    while (__atomic_load_n(&shared->episode, __ATOMIC_ACQUIRE) == episode) {
        ts_pause(0);
    }
}
