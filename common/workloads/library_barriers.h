// The library's barriers, each plugged into the work of barrier.h.
#pragma once

#include "barrier.h"

TS_FN void ts_sync_barrier(ts_team team, ts_job job, ts_group group) {
    (void)group;
    ts_barrier_sync(team, (ts_barrier *)job.state);
}

TS_FN void ts_sync_around_work(ts_team team, ts_job job, ts_group group) {
    (void)group;
    const ts_barrier_token token = ts_barrier_arrive(team, (ts_barrier *)job.state);
    ts_shift_block(team, job, team.count + team.id);
    ts_barrier_wait(team, (ts_barrier *)job.state, token);
}

TS_FN void ts_sync_counter_tree(ts_team team, ts_job job, ts_group group) {
    ts_counter_barrier_tree(team, (ts_counter_barrier *)job.state, group);
}

TS_FN void ts_sync_counter_group(ts_team team, ts_job job, ts_group group) {
    ts_counter_barrier_group(team, (ts_counter_barrier *)job.state, group);
}

TS_FN void ts_sync_flag_tree(ts_team team, ts_job job, ts_group group) {
    ts_flag_barrier_tree(team, (ts_flag_barrier *)job.state, group);
}

TS_FN void ts_sync_flag_group(ts_team team, ts_job job, ts_group group) {
    ts_flag_barrier_group(team, (ts_flag_barrier *)job.state, group);
}

TS_FN void ts_sync_sense_tree(ts_team team, ts_job job, ts_group group) {
    ts_sense_barrier_tree(team, (ts_sense_barrier *)job.state, group);
}

TS_FN void ts_sync_sense_group(ts_team team, ts_job job, ts_group group) {
    ts_sense_barrier_group(team, (ts_sense_barrier *)job.state, group);
}

TS_FN void ts_sync_sense_flat(ts_team team, ts_job job, ts_group group) {
    (void)group;
    ts_sense_barrier_flat(team, (ts_sense_barrier *)job.state);
}

TS_FN void ts_sync_sense_all_lanes(ts_team team, ts_job job, ts_group group) {
    (void)group;
    ts_sense_barrier_all_lanes(team, (ts_sense_barrier *)job.state);
}

#define TS_BARRIER_WORKLOAD(name, sync_all, sync_group)                                            \
    TS_FN void ts_work_##name(ts_team team, ts_job job) {                                          \
        ts_run_barrier(team, job, sync_all, sync_group);                                           \
    }

TS_BARRIER_WORKLOAD(barrier, ts_sync_barrier, NULL)
TS_BARRIER_WORKLOAD(split_barrier, ts_sync_around_work, NULL)
TS_BARRIER_WORKLOAD(counter_tree, ts_sync_counter_tree, ts_sync_counter_group)
TS_BARRIER_WORKLOAD(flag_tree, ts_sync_flag_tree, ts_sync_flag_group)
TS_BARRIER_WORKLOAD(sense_tree, ts_sync_sense_tree, ts_sync_sense_group)
TS_BARRIER_WORKLOAD(sense_flat, ts_sync_sense_flat, ts_sync_sense_flat)
TS_BARRIER_WORKLOAD(sense_all_lanes, ts_sync_sense_all_lanes, ts_sync_sense_all_lanes)
