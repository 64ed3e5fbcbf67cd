// The two roll calls, over the count of each model's roll.h. They are after Sorensen et al.'s
// occupancy discovery (OOPSLA 2016).
//
// Neither model promises that all teams are resident, and a barrier hangs if they are not. So each
// team counts itself in and waits for the rest. If the count stands still for too long, one team
// closes it, and every team that comes later finds it closed.
#pragma once

#include "../internal/backoff.h"
#include "relaxed.h"
#include "team.h"

// Each model defines these, for the leader to call. The first closes the count if it is still
// `seen`. The last team to leave resets the state for the next launch.
TS_FN void tsi_roll_close(ts_team team, ts_roll *roll, tsi_wide seen);
TS_FN void tsi_roll_leave(ts_team team, ts_roll *roll, uint32_t present);

TS_FN tsi_wide tsi_roll_closed_at(tsi_wide seen) {
    return seen << 32 | seen;
}

// Returns the number of teams that are present in the high half, and this team's place in the order
// of arrival in the low.
TS_FN tsi_wide tsi_roll_count(ts_team team, ts_roll *roll, uint32_t patience_ns) {
    tsi_wide answer = 0;
    if (ts_is_leader(team)) {
        tsi_wide seen = tsi_relaxed_add(team, &roll->arrived.value, 1) + 1;
        const uint32_t place = (uint32_t)seen - 1;
        for (uint32_t waited_ns = 0; seen < team.count;) {
            if (waited_ns >= patience_ns) {
                tsi_roll_close(team, roll, seen);
            }
            waited_ns = tsi_wait_longer(waited_ns);
            const tsi_wide before = seen;
            seen = tsi_relaxed_read(team, &roll->arrived.value);
            waited_ns = seen == before ? waited_ns : 0;
        }
        const uint32_t present = seen == team.count ? team.count : (uint32_t)(seen >> 32);
        tsi_roll_leave(team, roll, present);
        answer = (tsi_wide)present << 32 | place;
    }
    return tsi_team_share_wide(team, answer);
}

TS_FN bool ts_roll_call(ts_team team, ts_roll *roll) {
    return tsi_roll_count(team, roll, TSI_PATIENCE_NS) >> 32 == team.count;
}

// A team that is left out costs only speed here, so there is no need for patience.
TS_FN bool ts_roll_join(TSI_NOESCAPE ts_team *team, ts_roll *roll) {
    const tsi_wide answer = tsi_roll_count(*team, roll, TSI_START_NS);
    const uint32_t present = (uint32_t)(answer >> 32);
    if (present != team->count) {
        team->id = (uint32_t)answer;
        team->count = present;
    }
    return team->id < present;
}
