// The work of any barrier: shift a block, wait for everyone, move on to the neighbour's block.
#pragma once

#include "../library/internal/group.h"
#include "occupancy.h"

TS_FN uint32_t ts_late_team(ts_team team, ts_job job, uint32_t round) {
    return ts_scramble(job.seed + round) % team.count;
}

// In the witness pass one team has a late lane in each round, and stamps `extra` when it gets
// going.
TS_FN void ts_begin_round(ts_team team, ts_job job, uint32_t round) {
    if (job.flags & TS_WITNESS) {
        ts_jitter(team, job, round);
        const uint32_t late_lane = round % 2 == 0 ? 0 : team.size - 1;
        if (team.id == ts_late_team(team, job, round) && team.lane == late_lane) {
            ts_pause(TS_LONG_DWELL_NS);
            ts_word_store(team, (ts_word *)job.extra, round + 1, TS_RELAXED);
        }
    }
}

// After a barrier among the teams that equal this one modulo `groups`.
TS_FN void ts_expect_stamp(ts_team team, ts_job job, uint32_t round, uint32_t groups) {
    if ((job.flags & TS_WITNESS) && ts_late_team(team, job, round) % groups == team.id % groups) {
        ts_require(team, job, ts_word_load(team, (ts_word *)job.extra, TS_RELAXED) > round,
                   TS_FAULT_EARLY);
    }
}

// One episode of a barrier whose state is the job's.
typedef void ts_episode(ts_team team, ts_job job, ts_group group);

// `sync_group` need wait only for the team's group. A barrier that has no such form passes NULL.
TS_FN void ts_run_barrier(ts_team team, ts_job job, ts_episode *sync_all, ts_episode *sync_group) {
    const ts_group group = ts_group_of(team, job.groups);
    uint32_t block = team.id;
    uint32_t partners_block = ts_group_member(group, ts_following(group.rank, group.size));
    for (uint32_t round = 0; round < job.iters; round++) {
        ts_begin_round(team, job, round);
        ts_shift_block(team, job, block);
        if (sync_group != NULL && (job.flags & TS_EXCHANGE) && team.count > group.count) {
            sync_group(team, job, group);
            ts_expect_stamp(team, job, round, group.count);
            ts_shift_block(team, job, partners_block);
        }
        sync_all(team, job, group);
        ts_expect_stamp(team, job, round, 1);
        block = ts_following(block, team.count);
        partners_block = ts_following(partners_block, team.count);
    }
}

// One round, with the end of the launch as the barrier.
TS_FN void ts_work_relaunch(ts_team team, ts_job job) {
    if (job.launch != 0) {
        ts_expect_stamp(team, job, job.launch - 1, 1);
    }
    ts_begin_round(team, job, job.launch);
    ts_shift_block(team, job, (team.id + job.launch) % team.count);
}
