// For the checked build: whether all lanes of a team have come to a call. A team barrier cannot
// say, since it waits for ever. So the lanes form a ring, in which each asks the one before it for
// an answer. That needs no initial value in the scratch.
#pragma once

#include "../isa/pause.h"
#include "arguments.h"
#include "deadline.h"

enum { TSI_ANSWERED = 0, TSI_ASKING = 0x4E1D7A39 }; // which stray bytes are unlikely to be

// On a GPU, `volatile` is enough for memory that only one team sees.
TS_FN void tsi_handshake_set(volatile uint32_t *word, uint32_t value) {
#if TSI_ON_GPU
    *word = value;
#else
    __atomic_store_n(word, value, __ATOMIC_RELAXED);
#endif
}

TS_FN bool tsi_is_asking(const volatile uint32_t *word) {
#if TSI_ON_GPU
    return *word == TSI_ASKING;
#else
    return __atomic_load_n(word, __ATOMIC_RELAXED) == TSI_ASKING;
#endif
}

TS_FN void tsi_handshake(ts_team team, const char *complaint) {
    if (team.size == 1 || team.size > TSI_MOST_LANES) {
        return;
    }
    if (team.scratch == NULL) {
        tsi_stop(TSI_ONE_SCRATCH);
    }
    const tsi_deadline deadline = tsi_deadline_from_now(complaint);
    uint32_t *own = &team.scratch->handshakes[team.lane];
    uint32_t *next = &team.scratch->handshakes[team.lane + 1 == team.size ? 0 : team.lane + 1];
    bool has_answered = false;
    tsi_handshake_set(own, TSI_ASKING);
    do {
        if (!has_answered && tsi_is_asking(next)) {
            tsi_handshake_set(next, TSI_ANSWERED);
            has_answered = true;
        }
        tsi_check_deadline(deadline);
        ts_pause(0);
    } while (ts_lanes_any(!has_answered || tsi_is_asking(own)));
}
