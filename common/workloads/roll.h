// The roll call that goes on with the teams that are present.
#pragma once

#include "frame.h"

// A ts_roll serves once in a launch, so each iteration has its own.
TS_FN void ts_work_roll_join(ts_team team, ts_job job) {
    for (uint32_t round = 0; round < job.iters; round++) {
        ts_jitter(team, job, round);
        ts_team present = team;
        if (ts_roll_join(&present, (ts_roll *)job.state + round) && ts_is_leader(team)) {
            const ts_roll_answer answer = {present.id + 1, present.count};
            ((ts_roll_answer *)job.data)[(size_t)round * job.teams + team.id] = answer;
        }
    }
}
