// The mutex's work through the combining section, with an argument and a result for each request.
#pragma once

#include "occupancy.h"

TS_FN ts_sums *ts_sums_of(ts_job job) {
    return (ts_sums *)((ts_occupancy *)job.extra + 1);
}

TS_FN ts_replies *ts_replies_of(ts_job job, uint32_t id) {
    return (ts_replies *)(ts_sums_of(job) + job.threads) + id;
}

// Every lane keeps its own sums, because a write to part of a sector drops it from NVIDIA's L1.
TS_FN void ts_serve_request(ts_team team, void *data, uint32_t caller, uint64_t argument) {
    const ts_job job = *(const ts_job *)data;
    ts_witness_sole_writer(team, job, (ts_occupancy *)job.extra, 0);
    TS_FOR_LANES (lane, team, job) {
        ts_sums sums = ts_sums_of(job)[lane];
        ts_shift_column(job, 0, lane);
        sums.sections++;
        sums.total += (ts_word)argument;
        ts_sums_of(job)[lane] = sums;
        if (lane == 0) {
            const ts_sums result = {sums.sections, (ts_word)(argument >> 32)};
            ts_replies_of(job, caller)->result = result;
        }
    }
}

TS_FN void ts_work_critical(ts_team team, ts_job job) {
    ts_replies *replies = ts_replies_of(job, team.id);
    ts_word last_place = 0;
    for (uint32_t round = 0; round < job.iters; round++) {
        const ts_word number = round * team.count + team.id;
        ts_jitter(team, job, round);
        ts_critical_run(team, (ts_critical *)job.state, ts_serve_request, &job,
                        (uint64_t)~number << 32 | number);
        if (ts_is_leader(team)) {
            const ts_sums result = replies->result;
            ts_require(team, job,
                       result.total == ~number && (int32_t)(result.sections - last_place) > 0,
                       TS_FAULT_RESULT);
            last_place = result.sections;
            replies->places += last_place;
        }
    }
}
