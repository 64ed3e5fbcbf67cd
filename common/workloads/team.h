// What a team does alone: its own barrier, and sharing a value. The lanes move on to each other's
// columns of a private block in every round, so they need both to be right.
#pragma once

#include "block.h"

// Takes the leader's value for a round, and returns what this lane is to use as that value.
typedef uint32_t ts_team_step(ts_team team, uint32_t value);

TS_FN void ts_run_team_rounds(ts_team team, ts_job job, ts_team_step *step) {
    uint32_t offset = 0;
    for (uint32_t round = 0; round < job.iters; round++) {
        TS_FOR_LANES (lane, team, job) {
            const uint32_t column = lane + offset;
            ts_shift_column(job, team.id, column < job.threads ? column : column - job.threads);
        }
        offset = step(team, ts_following(offset, job.threads));
    }
}

TS_FN uint32_t ts_sync_lanes(ts_team team, uint32_t value) {
    ts_team_sync(team);
    return value;
}

TS_FN uint32_t ts_share_with_lanes(ts_team team, uint32_t value) {
    return ts_team_share(team, ts_is_leader(team) ? value : 0);
}

TS_FN void ts_work_team_sync(ts_team team, ts_job job) {
    ts_run_team_rounds(team, job, ts_sync_lanes);
}

TS_FN void ts_work_team_share(ts_team team, ts_job job) {
    ts_run_team_rounds(team, job, ts_share_with_lanes);
}
