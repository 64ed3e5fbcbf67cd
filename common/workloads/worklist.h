// In each round every lane offers its own number to the work list, and takes what it is dealt.
#pragma once

#include "frame.h"

typedef bool ts_adder(ts_team team, TSI_NOESCAPE const ts_worklist *list, uint32_t item);
typedef bool ts_round_starter(ts_team team, TSI_NOESCAPE ts_worklist *list);

TS_FN void ts_run_worklist(ts_team team, ts_job job, ts_adder *add, ts_round_starter *next_round) {
    ts_worklist list = ts_worklist_at(job.state, job.items, sizeof(uint32_t));
    for (uint32_t round = 0;; round++) {
        ts_jitter(team, job, round);
        TS_FOR_LANES (lane, team, job) {
            const uint32_t item = team.id * job.threads + lane;
            if (round < job.iters && !add(team, &list, item)) {
                ((ts_word *)job.extra)[item]++;
            }
        }
        if (!next_round(team, &list)) {
            return;
        }
        for (uint32_t item = 0; ts_worklist_take(team, &list, &item);) {
            ts_require(team, job, item < job.teams * job.threads, TS_FAULT_RESULT);
            job.data[tsi_min(item, job.teams * job.threads - 1)]++;
        }
    }
}

TS_FN bool ts_add_number(ts_team team, TSI_NOESCAPE const ts_worklist *list, uint32_t item) {
    return ts_worklist_add(team, list, &item);
}

TS_FN void ts_work_worklist(ts_team team, ts_job job) {
    ts_run_worklist(team, job, ts_add_number, ts_worklist_next_round);
}
