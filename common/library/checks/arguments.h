// Stops a team whose lanes do not pass the same scratch or the same lock. Only the leader takes a
// team's lock, so the other lanes would otherwise go on unprotected.
//
// A GPU compares within each wave. A CPU compares with an address that the leader left in the
// scratch before one of the call's own team barriers.
#pragma once

#include "../api.h"
#include "../isa/stop.h"
#include "../isa/together.h"

#define TSI_FOR_ONE_THREAD "; for one thread, as in a parallel loop, use ts_lock and TS_WITH_LOCK"
#define TSI_ONE_SCRATCH                                                                            \
    "a team has one ts_scratch, which is __shared__ or declared between `teams` and "              \
    "`parallel`" TSI_FOR_ONE_THREAD
#define TSI_ONE_LOCK                                                                               \
    "a whole team takes a mutex or semaphore together, and all its threads pass the same one and " \
    "the same ts_scratch" TSI_FOR_ONE_THREAD

TS_FN ts_team tsi_team_of(uint32_t lane, uint32_t size, uint32_t id, uint32_t count,
                          ts_scratch *scratch) {
    if (size > 1 && (tsi_is_on_stack(scratch) || tsi_differs_in_wave(scratch))) {
        tsi_stop(TSI_ONE_SCRATCH);
    }
    ts_team team;
    team.lane = lane;
    team.size = size;
    team.id = id;
    team.count = count;
    team.scope = TSI_SCOPE_DEVICE;
    team.scratch = scratch;
#if defined(TS_CHECK)
    team.deadline.seconds = 0;
    team.deadline.complaint = NULL;
#endif
    return team;
}

#if TSI_ON_GPU
TS_FN void tsi_note_address(ts_team team, const void *address) {
    (void)team, (void)address;
}

TS_FN void tsi_require_noted(ts_team team, const void *address, const char *rule) {
    (void)team, (void)address, (void)rule;
}

#else
// Before a team barrier. The last address is kept too, since a slow lane may not have compared it.
// `volatile` stops the compiler from guessing what a private scratch holds.
TS_FN void tsi_note_address(ts_team team, const void *address) {
    if (team.lane == 0 && team.size > 1) {
        volatile uint64_t *noted = &team.scratch->leaders_addresses;
        const uint64_t earlier = __atomic_load_n(noted, __ATOMIC_RELAXED);
        __atomic_store_n(noted, earlier << 32 | (uint32_t)(uintptr_t)address, __ATOMIC_RELAXED);
    }
}

// After that barrier.
TS_FN void tsi_require_noted(ts_team team, const void *address, const char *rule) {
    if (team.lane != 0) {
        const volatile uint64_t *noted = &team.scratch->leaders_addresses;
        const uint64_t both = __atomic_load_n(noted, __ATOMIC_RELAXED);
        const uint32_t own = (uint32_t)(uintptr_t)address;
        if ((uint32_t)both != own && both >> 32 != own) {
            tsi_stop(rule);
        }
    }
}
#endif

// The first and the last thing that each function does which takes a lock for a team.
TS_FN void tsi_check_before_lock(ts_team team, const void *lock) {
    if (tsi_differs_in_wave(lock) || (team.scratch == NULL && team.size > 1)) {
        tsi_stop(TSI_ONE_LOCK);
    }
    tsi_note_address(team, lock);
}

TS_FN void tsi_check_after_lock(ts_team team, const void *lock) {
    tsi_require_noted(team, lock, TSI_ONE_LOCK);
}
