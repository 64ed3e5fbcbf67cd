// What a team does without atomics.
#pragma once

#include "../api.h"

// On AMD the compiler must not see that two such tests agree. It would join the leader's work at
// the end of a loop to that at its start, and the rest of the wave would go round for ever without
// it.
TS_FN bool tsi_is_among_first(ts_team team, uint32_t lanes) {
#if defined(TSI_AMD)
    __asm__ volatile("" : "+v"(team.lane));
#endif
    return team.lane < lanes;
}

TS_FN bool ts_is_leader(ts_team team) {
    return tsi_is_among_first(team, 1);
}

TS_FN uint32_t ts_team_share(ts_team team, uint32_t value) {
    if (ts_is_leader(team)) {
        team.scratch->shared_value = value;
    }
    ts_team_sync(team);
    value = team.scratch->shared_value;
    ts_team_sync(team); // all have read it before the leader can write the next
    return value;
}
