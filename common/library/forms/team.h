// What a team does without atomics.
#pragma once

#include "../checks/arguments.h"
#include "../checks/deadline.h"

// Clang must not see that two such tests agree. It would join the leader's work at the end of a
// loop to that at its start. On AMD the rest of the wave would then go round for ever without the
// leader, and on NVIDIA it would wait at its own copy of the loop's barriers.
TS_FN bool tsi_is_among_first(ts_team team, uint32_t lanes) {
#if defined(TSI_AMD)
    __asm__ volatile("" : "+v"(team.lane));
#elif defined(TSI_NVIDIA) && defined(__clang__)
    __asm__ volatile("" : "+r"(team.lane));
#endif
    return team.lane < lanes;
}

TS_FN bool ts_is_leader(ts_team team) {
    return tsi_is_among_first(team, 1);
}

// Gives every lane the first `bytes` of the leader's value, which are 4 or 8.
TS_FN tsi_wide tsi_team_share_sized(ts_team team, tsi_wide value, size_t bytes) {
    const bool is_wide = bytes == sizeof value;
    if (ts_is_leader(team)) {
        team.scratch->shared_low = (uint32_t)value;
        if (is_wide) {
            team.scratch->shared_high = (uint32_t)(value >> 32);
        }
    }
    tsi_note_address(team, team.scratch);
    ts_team_sync(team);
    tsi_require_noted(team, team.scratch, TSI_ONE_SCRATCH);
    value = team.scratch->shared_low | (is_wide ? (tsi_wide)team.scratch->shared_high << 32 : 0);
    ts_team_sync(team); // all have read it before the leader can write the next
    return value;
}

TS_FN tsi_wide tsi_team_share_wide(ts_team team, tsi_wide value) {
    return tsi_team_share_sized(team, value, sizeof value);
}

TS_FN uint32_t ts_team_share(ts_team team, uint32_t value) {
    return (uint32_t)tsi_team_share_sized(team, value, sizeof value);
}

// In HIP, lanes that have returned hold up no barrier, but their share of a result would be
// missing. It is the last lanes that `if (i >= n) return` takes away. A team barrier must come
// between these two calls, and another before the next mark.
enum { TSI_LAST_LANE_IS_HERE = 0x5C3B91E7 }; // which stray bytes are unlikely to be

TS_FN void tsi_mark_last_lane(ts_team team) {
    if (team.lane + 1 == team.size) {
        *(volatile uint32_t *)&team.scratch->last_lane_mark = TSI_LAST_LANE_IS_HERE;
    }
}

// The leader calls it.
TS_FN void tsi_require_last_lane(ts_team team) {
    volatile uint32_t *mark = &team.scratch->last_lane_mark;
    if (*mark != TSI_LAST_LANE_IS_HERE) {
        tsi_stop(
            "every thread comes to a reduction or a work list, having skipped none of the team's "
            "calls (-DTS_CHECK finds which), and " TSI_ONE_SCRATCH);
    }
    *mark = 0;
}
