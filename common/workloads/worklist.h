// In each round every lane offers its own number to the work list, and takes what it is dealt.
#pragma once

#include "frame.h"

TS_FN void ts_work_worklist(ts_team team, ts_job job) {
    ts_worklist list = ts_worklist_at(job.state, job.items, sizeof(uint32_t));
    for (uint32_t round = 0;; round++) {
        ts_jitter(team, job, round);
        TS_FOR_LANES (lane, team, job) {
            const uint32_t item = team.id * job.threads + lane;
            if (round < job.iters && !ts_worklist_add(team, &list, &item)) {
                ((ts_word *)job.extra)[item]++;
            }
        }
        if (!ts_worklist_next_round(team, &list)) {
            return;
        }
        for (uint32_t item; ts_worklist_take(team, &list, &item);) {
            ts_require(team, job, item < job.teams * job.threads, TS_FAULT_RESULT);
            job.data[tsi_min(item, job.teams * job.threads - 1)]++;
        }
    }
}
