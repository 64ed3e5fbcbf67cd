// What the primitives in this folder use beside `#pragma omp atomic`.
//
// Every atomic there is relaxed, so it orders nothing but its own word. Data passes from one team
// to another through four steps, of which the flushes supply the ordering:
//
//     the writer                          the reader
//     data = 1;
//     ts_flush_release();
//     atomic write: flag = 1;     -->     atomic read, until flag == 1;
//                                         ts_flush_acquire();
//                                         use(data);
//
// OpenMP can also put the ordering on the atomic itself, but clang drops that on NVIDIA and
// widens it to the whole system on AMD. A flush orders only the accesses of the thread that runs
// it, so ts_team_sync extends the leader's flushes to the other lanes. The TSI_ macros in these
// three functions work around compiler faults, and add nothing to the meaning of the directives.
#pragma once

#include <omp.h>

#include "../common/library/forms/team.h"
#include "../common/library/isa/drain.h"
#include "../common/library/isa/pause.h"
#include "escape.h"
#include "narrow.h"

TS_FN void ts_flush_release(void) {
    TSI_KEEP_FENCE();
#pragma omp flush release
    TSI_DRAIN();
}

TS_FN void ts_flush_acquire(void) {
    TSI_KEEP_FENCE();
#pragma omp flush acquire
    TSI_INVALIDATE_L0();
}

TS_FN void ts_team_sync(ts_team team) {
    TSI_DRAIN();
    if (!tsi_needs_no_barrier(team)) {
#pragma omp barrier
    }
    TSI_ACQUIRE_FOR_TEAM();
}

#if defined(TSI_AMD)
#include "../common/library/isa/amd_vote.h"
#else
// OpenMP has no wave vote. Hiding the flag from the optimizer keeps a lane's work in the loop too.
// A `volatile` variable is not enough, since clang's OpenMP optimizer sees through one.
TS_FN bool ts_lanes_any(bool mine) {
    uint32_t hidden = mine;
#if defined(TSI_NVIDIA)
    __asm__ volatile("" : "+r"(hidden));
#elif defined(TSI_GCC_OPENMP)
    ts_pause(0); // so that the next poll is not served from a cache
#endif
    return hidden != 0;
}
#endif

TS_FN uint32_t tsi_most_lanes(ts_team team) {
    (void)team;
    return (uint32_t)omp_get_thread_limit();
}

// No thread of an OpenMP team can end before the others.
TS_FN bool tsi_has_lanes(ts_team team, uint32_t lanes) {
    return team.size >= lanes;
}

TS_FN ts_team ts_team_here(ts_scratch *scratch) {
    const ts_team team = tsi_team_of((uint32_t)omp_get_thread_num(),
                                     (uint32_t)omp_get_num_threads(), (uint32_t)omp_get_team_num(),
                                     (uint32_t)omp_get_num_teams(), tsi_let_escape(scratch));
    tsi_require_all_threads(team);
    return team;
}
