// Mutexes and semaphores: enter, write or read, leave.
#pragma once

#include "room.h"
#include "seat.h"

TS_FN uint32_t ts_first_crowd(ts_job job, ts_seat seat) {
    return ts_min(job.param, seat.readers);
}

// In the first iteration of the witness pass the writers start late, and the readers stay until as
// many are inside as may be and the rest are at the door. That needs all of them resident.
TS_FN void ts_before_entry(ts_team team, ts_job job, ts_seat *seat, bool has_readers,
                           uint32_t round) {
    if (has_readers && round == 0 && (job.flags & TS_WITNESS)) {
        ts_room *room = (ts_room *)job.extra + seat->room;
        if (!ts_roll_call(team, &job.report->roll)) {
            seat->readers = 0;
        }
        if (ts_is_leader(team) && seat->writer) {
            ts_await_count(team, job, &room->admitted, ts_first_crowd(job, *seat));
        } else if (ts_is_leader(team)) {
            ts_word_add(team, &room->knocks, 1, TS_RELAXED);
        }
    }
    ts_jitter(team, job, round);
    ts_trace(team, job, round, TS_ASKED);
}

TS_FN void ts_witness_section(ts_team team, ts_job job, ts_seat seat, uint32_t round) {
    ts_room *room = (ts_room *)job.extra + seat.room;
    const uint32_t units = seat.writer ? job.param : 1;
    if (ts_is_leader(team)) {
        ts_room_enter(team, job, room, units, job.param);
        if (!seat.writer && round == 0 &&
            ts_word_fetch_add(team, &room->admitted, 1, TS_RELAXED) < ts_first_crowd(job, seat)) {
            ts_await_count(team, job, &room->admitted, ts_first_crowd(job, seat));
            ts_await_count(team, job, &room->knocks, seat.readers);
            ts_pause(TS_LONG_DWELL_NS);
        }
    }
    ts_room_inspect(team, job, room, seat.block);
    if (ts_is_leader(team)) {
        ts_room_leave(team, room, units, seat.writer);
    }
}

TS_FN void ts_locked_section(ts_team team, ts_job job, ts_seat seat, uint32_t round) {
    ts_trace(team, job, round, TS_ENTERED);
    if (job.flags & TS_TRACE) {
        ts_pause(TS_LONG_DWELL_NS); // so that the others queue up, even on a CPU
    }
    if (job.flags & TS_WITNESS) {
        ts_witness_section(team, job, seat, round);
    }
    if (seat.writer) {
#pragma unroll 1
        for (uint32_t n = 0; n < seat.blocks; n++) {
            ts_shift_block(team, job, seat.block + n * seat.step);
        }
    } else {
        TS_FOR_LANES (lane, team, job) {
            ts_read_column(team, job, seat.block, lane);
        }
    }
    ts_trace(team, job, round, TS_LEFT);
}

// `enter` and `leave` are statements over `team`, `lock`, `seat` and `job`. A macro, because each
// lock has a type of its own.
#define TS_LOCK_WORKLOAD(name, type, has_readers, lock_scope, enter, leave)                        \
    TS_FN void ts_work_##name(ts_team witness, ts_job job) {                                       \
        const ts_team team = ts_team_with_scope(witness, lock_scope);                              \
        ts_seat seat = ts_take_seat(witness, job, has_readers, lock_scope);                        \
        type *lock = (type *)job.state + seat.room;                                                \
        for (uint32_t round = 0; round < job.iters; round++) {                                     \
            ts_before_entry(witness, job, &seat, has_readers, round);                              \
            enter;                                                                                 \
            ts_locked_section(witness, job, seat, round);                                          \
            leave;                                                                                 \
        }                                                                                          \
        ts_leave_seat(witness, job, seat, lock_scope);                                             \
    }

#define TS_LOCK_WORKLOAD_IN_BOTH_SCOPES(name, type, has_readers, enter, leave)                     \
    TS_LOCK_WORKLOAD(name, type, has_readers, TS_SCOPE_DEVICE, enter, leave)                       \
    TS_LOCK_WORKLOAD(name##_local, type, has_readers, TS_SCOPE_TEAM, enter, leave)

TS_FN ts_backoff ts_backoff_of(ts_job job) {
    return job.flags & TS_WITH_BACKOFF ? TS_BACKOFF : TS_NO_BACKOFF;
}

TS_FN ts_spin_semaphore_policy ts_policy_of(ts_job job) {
    const ts_spin_semaphore_policy policy = {job.param, (job.flags & TS_WITH_BACKOFF) != 0,
                                             !(job.flags & TS_GROUPED),
                                             (job.flags & TS_WITH_PRIORITY) != 0};
    return policy;
}

// clang-format off
TS_LOCK_WORKLOAD_IN_BOTH_SCOPES(spin_mutex, ts_spin_mutex, false,
    ts_spin_mutex_lock(team, lock, ts_backoff_of(job)),
    ts_spin_mutex_unlock(team, lock))
TS_LOCK_WORKLOAD_IN_BOTH_SCOPES(ticket_mutex, ts_ticket_mutex, false,
    ts_ticket_mutex_lock(team, lock),
    ts_ticket_mutex_unlock(team, lock))
TS_LOCK_WORKLOAD_IN_BOTH_SCOPES(ring_mutex, ts_ring_mutex, false,
    const ts_word ticket = ts_ring_mutex_lock(team, lock, ts_backoff_of(job)),
    ts_ring_mutex_unlock(team, lock, ticket))
TS_LOCK_WORKLOAD_IN_BOTH_SCOPES(spin_semaphore, ts_spin_semaphore, true,
    ts_spin_semaphore_enter(team, lock, ts_policy_of(job), seat.writer),
    ts_spin_semaphore_leave(team, lock, ts_policy_of(job), seat.writer))
TS_LOCK_WORKLOAD(mutex, ts_mutex, false, TS_SCOPE_DEVICE,
    ts_mutex_lock(team, lock),
    ts_mutex_unlock(team, lock))
TS_LOCK_WORKLOAD(semaphore, ts_semaphore, true, TS_SCOPE_DEVICE,
    ts_semaphore_enter(team, lock, job.param, seat.writer),
    ts_semaphore_leave(team, lock, job.param, seat.writer))
// clang-format on
