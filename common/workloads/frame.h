// What surrounds every workload. Include a model's all.h before any file of this folder.
#pragma once

#include "../contract/layout.h"
#include "clock.h"

// The logical lanes that this thread stands for: its own on a GPU, several on a CPU.
#if TSI_ON_GPU
#define TS_FOR_LANES(name, team, job) for (uint32_t name = (team).lane, once = 1; once; once = 0)
#else
#define TS_FOR_LANES(name, team, job)                                                              \
    for (uint32_t name = (team).lane; (name) < (job).threads; (name) += (team).size)
#endif

// Witnesses use relaxed atomics only, so that they add no ordering that could hide a fault.
TS_FN void ts_require(ts_team team, ts_job job, bool holds, ts_fault fault) {
    if (!holds) {
        ts_word_store(team, &job.report->faults[fault], 1, TS_RELAXED);
    }
}

TS_FN uint32_t ts_scramble(uint32_t value) {
    value *= 0x9E3779B1U;
    value = (value ^ value >> 15) * 0x85EBCA6BU;
    return value ^ value >> 13;
}

// One of job.items objects, at random. The first round of the witness pass deals them in order.
TS_FN uint32_t ts_pick_object(ts_job job, uint32_t holder, uint32_t round) {
    if ((job.flags & TS_WITNESS) && round == 0) {
        return holder % job.items;
    }
    return (uint32_t)((uint64_t)ts_scramble(ts_scramble(holder) + round) * job.items >> 32);
}

// With a seed, holds one team in four back for up to 32 microseconds.
TS_FN void ts_jitter(ts_team team, ts_job job, uint32_t round) {
    if (job.seed != 0) {
        const uint32_t draw = ts_scramble(ts_scramble(job.seed + round) + team.id);
        ts_pause(draw % 4 == 0 ? draw >> 17 : 0);
    }
}

TS_FN void ts_trace(ts_team team, ts_job job, uint32_t round, uint32_t event) {
    if ((job.flags & TS_TRACE) && ts_is_leader(team)) {
        job.trace[((size_t)team.id * job.iters + round) * TS_TRACE_EVENTS + event] =
            ts_clock_ticks();
    }
}

// `index` + 1, wrapping at `count`, without a division.
TS_FN uint32_t ts_following(uint32_t index, uint32_t count) {
    return index + 1 == count ? 0 : index + 1;
}

TS_FN uint32_t ts_group_member(ts_group group, uint32_t rank) {
    return group.index + rank * group.count;
}

typedef void ts_workload(ts_team team, ts_job job);

TS_FN void ts_run_team(ts_team team, ts_job job, ts_workload *workload) {
    if (((job.flags & TS_RESIDENT) && !ts_roll_call(team, &job.report->roll)) || job.iters == 0) {
        return;
    }
    // Inlined twice, so that the compiler clears the witnesses out of the copy that is timed.
    if (job.flags & (TS_WITNESS | TS_TRACE)) {
        workload(team, job);
    } else {
        job.flags &= ~(uint32_t)(TS_WITNESS | TS_TRACE);
        job.seed = 0;
        workload(team, job);
    }
    if (ts_is_leader(team)) {
        const ts_team_record record = {team.count, team.size, TSI_ON_GPU};
        job.records[team.id] = record;
    }
}

// The body of every kernel. A CPU has only so many real teams, and like a GPU's CUs each takes the
// next logical team when it has finished one.
TS_FN void ts_run_workload(ts_team team, ts_job job, ts_workload *workload) {
#if TSI_ON_GPU
    ts_run_team(team, job, workload);
#else
    const uint32_t draws_per_launch = job.teams + team.count;
    team.count = job.teams;
    for (;;) {
        ts_word *next = &job.report->next_team.word;
        const ts_word draw = ts_is_leader(team) ? ts_word_fetch_add(team, next, 1, TS_RELAXED) : 0;
        team.id = ts_team_share(team, draw) % draws_per_launch;
        if (team.id >= job.teams) {
            return;
        }
        ts_run_team(team, job, workload);
    }
#endif
}
