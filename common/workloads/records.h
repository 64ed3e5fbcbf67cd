// Locks for single lanes: every lane changes records that it picks at random.
#pragma once

#include "frame.h"

// In the witness pass, a CPU thread gives way while it has the old values.
TS_FN void ts_credit(ts_job job, ts_record *record, ts_word amount) {
    const ts_word uses = record->uses;
    const ts_word balance = record->balance;
    if (job.flags & TS_WITNESS) {
        ts_pause(0);
    }
    record->uses = uses + 1;
    record->balance = balance + amount;
}

// Credits `to`, under its lock. With TS_IN_PAIRS it also debits `from`, which may be the same.
typedef void ts_payment(ts_team team, ts_job job, ts_record *from, ts_record *to, ts_word amount);

TS_FN void ts_run_payments(ts_team team, ts_job job, ts_payment *pay) {
    ts_record *records = (ts_record *)job.data;
    TS_FOR_LANES (lane, team, job) {
        const uint32_t holder = team.id * job.threads + lane;
        for (uint32_t round = 0; round < job.iters; round++) {
            ts_jitter(team, job, round);
            pay(team, job, &records[ts_pick_object(job, ~holder, round + 1)],
                &records[ts_pick_object(job, holder, round)], holder + 1);
        }
    }
}

#define TS_PAYMENT_WORKLOAD(name, pay)                                                             \
    TS_FN void ts_work_##name(ts_team team, ts_job job) {                                          \
        ts_run_payments(team, job, pay);                                                           \
    }

TS_FN void ts_pay_with_lock(ts_team team, ts_job job, ts_record *from, ts_record *to,
                            ts_word amount) {
    (void)team, (void)from;
    TS_WITH_LOCK (&to->lock) {
        ts_credit(job, to, amount);
    }
}

TS_FN void ts_pay_by_tries(ts_team team, ts_job job, ts_record *from, ts_record *to,
                           ts_word amount) {
    (void)team, (void)from;
    bool waiting = true;
    do {
        if (waiting && ts_lock_try(&to->lock)) {
            ts_credit(job, to, amount);
            ts_lock_unlock(&to->lock);
            waiting = false;
        } else {
            ts_pause(0);
        }
    } while (ts_lanes_any(waiting));
}

TS_FN void ts_pay_with_locks(ts_team team, ts_job job, ts_record *from, ts_record *to,
                             ts_word amount) {
    (void)team;
    TS_WITH_LOCKS (&from->lock, &to->lock) {
        ts_credit(job, from, 0 - amount);
        ts_credit(job, to, amount);
    }
}

// A peer: the spin locks that a programmer would write, with one acquire and one release for both.
TS_FN void ts_pay_with_spin_locks(ts_team team, ts_job job, ts_record *from, ts_record *to,
                                  ts_word amount) {
    ts_word *first = &(from < to ? from : to)->lock.word;
    ts_word *second = &(from < to ? to : from)->lock.word;
    bool waiting = true;
    do {
        if (waiting && ts_word_exchange(team, first, 1, TS_WATCH) == 0) {
            waiting = second != first && ts_word_exchange(team, second, 1, TS_WATCH) != 0;
            if (waiting) {
                ts_word_exchange(team, first, 0, TS_RELAXED); // a store would undo the last release
            } else {
                ts_word_acquire(team, second); // pairs with the unlocks below
                ts_credit(job, from, 0 - amount);
                ts_credit(job, to, amount);
                ts_word_store(team, first, 0, TS_RELEASE);
            }
            if (!waiting && second != first) {
                ts_word_store(team, second, 0, TS_RELAXED);
            }
        }
        ts_pause(0);
    } while (ts_lanes_any(waiting));
}

TS_PAYMENT_WORKLOAD(lock, ts_pay_with_lock)
TS_PAYMENT_WORKLOAD(lock_try, ts_pay_by_tries)
TS_PAYMENT_WORKLOAD(lock_pair, ts_pay_with_locks)
TS_PAYMENT_WORKLOAD(spin_pair, ts_pay_with_spin_locks)
