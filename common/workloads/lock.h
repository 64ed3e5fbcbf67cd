// The work of any mutex or semaphore: enter, write or read, leave.
#pragma once

#include "occupancy.h"
#include "role.h"

// In the first iteration of the witness pass the writers start late, and the readers stay until as
// many are inside as may be and the rest have arrived. That needs all of them resident. Returns how
// many readers to count on.
TS_FN uint32_t ts_let_readers_start(ts_team team, ts_job job, ts_role role) {
    ts_occupancy *occupancy = (ts_occupancy *)job.extra + role.lock;
    const uint32_t readers = ts_roll_call(team, &job.report->roll) ? role.readers : 0;
    if (ts_is_leader(team) && role.writer) {
        ts_await_count(team, job, &occupancy->admitted, tsi_min(job.param, readers));
    } else if (ts_is_leader(team)) {
        ts_word_add(team, &occupancy->arrived, 1, TS_RELAXED);
    }
    return readers;
}

TS_FN void ts_witness_section(ts_team team, ts_job job, ts_role role, uint32_t round) {
    ts_occupancy *occupancy = (ts_occupancy *)job.extra + role.lock;
    const uint32_t most_readers = tsi_min(job.param, role.readers);
    const uint32_t units = role.writer ? job.param : 1;
    if (ts_is_leader(team)) {
        ts_count_in(team, job, occupancy, units, job.param);
        if (!role.writer && round == 0 &&
            ts_word_fetch_add(team, &occupancy->admitted, 1, TS_RELAXED) < most_readers) {
            ts_await_count(team, job, &occupancy->admitted, most_readers);
            ts_await_count(team, job, &occupancy->arrived, role.readers);
            ts_pause(TS_LONG_DWELL_NS);
        }
    }
    ts_expect_current(team, job, occupancy, role.block);
    if (ts_is_leader(team)) {
        ts_count_out(team, occupancy, units, role.writer);
    }
}

TS_FN void ts_locked_section(ts_team team, ts_job job, ts_role role, uint32_t round) {
    ts_trace(team, job, round, TS_ENTERED);
    if (job.flags & TS_TRACE) {
        ts_pause(TS_LONG_DWELL_NS); // so that the others queue up, even on a CPU
    }
    if (job.flags & TS_WITNESS) {
        ts_witness_section(team, job, role, round);
    }
    if (role.writer) {
#pragma unroll 1
        for (uint32_t n = 0; n < role.blocks; n++) {
            ts_shift_block(team, job, role.block + n * role.step);
        }
    } else {
        TS_FOR_LANES (lane, team, job) {
            ts_read_column(team, job, role.block, lane);
        }
    }
    ts_trace(team, job, round, TS_LEFT);
}

// A lock's two calls, on the state that `role` names. What the first returns is passed to the
// second.
typedef ts_word ts_lock_entry(ts_team team, ts_job job, ts_role role);
typedef void ts_lock_exit(ts_team team, ts_job job, ts_role role, ts_word ticket);

// Only the lock gets the narrower scope. The witnesses keep the device's.
TS_FN void ts_run_lock(ts_team team, ts_job job, ts_lock_users users, tsi_scope scope,
                       ts_lock_entry *enter, ts_lock_exit *leave) {
    ts_team scoped = team;
    scoped.scope = scope;
    ts_role role = ts_role_of(team, job, users, scope);
    if (users == TS_READERS_AND_WRITERS && (job.flags & TS_WITNESS)) {
        role.readers = ts_let_readers_start(team, job, role);
    }
    for (uint32_t round = 0; round < job.iters; round++) {
        ts_jitter(team, job, round);
        ts_trace(team, job, round, TS_ASKED);
        const ts_word ticket = enter(scoped, job, role);
        ts_locked_section(team, job, role, round);
        leave(scoped, job, role, ticket);
    }
    ts_check_placement(team, job, role, scope);
}
