// Barriers: shift a block, wait for everyone, move on to the neighbour's block.
#pragma once

#include "../group.h"
#include "room.h"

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

// `all_wait` and `group_waits` are statements over `team`, `barrier`, `group` and `job`. A macro,
// because each barrier has a type of its own.
#define TS_TREE_BARRIER_WORKLOAD(name, type, all_wait, can_exchange, group_waits)                  \
    TS_FN void ts_work_##name(ts_team team, ts_job job) {                                          \
        type *barrier = (type *)job.state;                                                         \
        const ts_group group = ts_group_of(team, job.groups);                                      \
        uint32_t block = team.id;                                                                  \
        uint32_t partners_block = ts_group_member(group, ts_following(group.rank, group.size));    \
        for (uint32_t round = 0; round < job.iters; round++) {                                     \
            ts_begin_round(team, job, round);                                                      \
            ts_shift_block(team, job, block);                                                      \
            if (can_exchange && (job.flags & TS_EXCHANGE) && team.count > group.count) {           \
                group_waits;                                                                       \
                ts_expect_stamp(team, job, round, group.count);                                    \
                ts_shift_block(team, job, partners_block);                                         \
            }                                                                                      \
            all_wait;                                                                              \
            ts_expect_stamp(team, job, round, 1);                                                  \
            block = ts_following(block, team.count);                                               \
            partners_block = ts_following(partners_block, team.count);                             \
        }                                                                                          \
    }

#define TS_BARRIER_WORKLOAD(name, type, all_wait)                                                  \
    TS_TREE_BARRIER_WORKLOAD(name, type, all_wait, false, (void)barrier)

TS_FN void ts_work_while_waiting(ts_team team, ts_job job, ts_barrier *barrier) {
    const ts_barrier_token token = ts_barrier_arrive(team, barrier);
    ts_shift_block(team, job, team.count + team.id);
    ts_barrier_wait(team, barrier, token);
}

// clang-format off
TS_TREE_BARRIER_WORKLOAD(counter_tree, ts_counter_barrier,
    ts_counter_barrier_tree(team, barrier, group), true,
    ts_counter_barrier_group(team, barrier, group))
TS_TREE_BARRIER_WORKLOAD(flag_tree, ts_flag_barrier,
    ts_flag_barrier_tree(team, barrier, group), true,
    ts_flag_barrier_group(team, barrier, group))
TS_TREE_BARRIER_WORKLOAD(sense_tree, ts_sense_barrier,
    ts_sense_barrier_tree(team, barrier, group), true,
    ts_sense_barrier_group(team, barrier, group))
TS_TREE_BARRIER_WORKLOAD(sense_flat, ts_sense_barrier,
    ts_sense_barrier_flat(team, barrier), true,
    ts_sense_barrier_flat(team, barrier))
TS_TREE_BARRIER_WORKLOAD(sense_all_lanes, ts_sense_barrier,
    ts_sense_barrier_all_lanes(team, barrier), true,
    ts_sense_barrier_all_lanes(team, barrier))
TS_BARRIER_WORKLOAD(barrier, ts_barrier, ts_barrier_sync(team, barrier))
TS_BARRIER_WORKLOAD(split_barrier, ts_barrier, ts_work_while_waiting(team, job, barrier))
// clang-format on

// One round, with the end of the launch as the barrier.
TS_FN void ts_work_relaunch(ts_team team, ts_job job) {
    if (job.launch != 0) {
        ts_expect_stamp(team, job, job.launch - 1, 1);
    }
    ts_begin_round(team, job, job.launch);
    ts_shift_block(team, job, (team.id + job.launch) % team.count);
}
