// The library's mutexes and semaphores, each plugged into the work of lock.h.
#pragma once

#include "lock.h"

TS_FN ts_backoff ts_backoff_of(ts_job job) {
    return job.flags & TS_WITH_BACKOFF ? TS_BACKOFF : TS_NO_BACKOFF;
}

TS_FN ts_spin_semaphore_policy ts_policy_of(ts_job job) {
    ts_spin_semaphore_policy policy;
    policy.readers = job.param;
    policy.backoff = job.flags & TS_WITH_BACKOFF;
    policy.linear_readers = !(job.flags & TS_GROUPED);
    policy.leavers_go_first = job.flags & TS_WITH_PRIORITY;
    return policy;
}

TS_FN ts_word ts_enter_mutex(ts_team team, ts_job job, ts_role role) {
    ts_mutex_lock(team, (ts_mutex *)job.state + role.lock);
    return 0;
}

TS_FN void ts_leave_mutex(ts_team team, ts_job job, ts_role role, ts_word ticket) {
    (void)ticket;
    ts_mutex_unlock(team, (ts_mutex *)job.state + role.lock);
}

TS_FN ts_word ts_enter_semaphore(ts_team team, ts_job job, ts_role role) {
    ts_semaphore_enter(team, (ts_semaphore *)job.state + role.lock, job.param, role.writer);
    return 0;
}

TS_FN void ts_leave_semaphore(ts_team team, ts_job job, ts_role role, ts_word ticket) {
    (void)ticket;
    ts_semaphore_leave(team, (ts_semaphore *)job.state + role.lock, job.param, role.writer);
}

TS_FN ts_word ts_enter_spin_mutex(ts_team team, ts_job job, ts_role role) {
    ts_spin_mutex_lock(team, (ts_spin_mutex *)job.state + role.lock, ts_backoff_of(job));
    return 0;
}

TS_FN void ts_leave_spin_mutex(ts_team team, ts_job job, ts_role role, ts_word ticket) {
    (void)ticket;
    ts_spin_mutex_unlock(team, (ts_spin_mutex *)job.state + role.lock);
}

TS_FN ts_word ts_enter_ticket_mutex(ts_team team, ts_job job, ts_role role) {
    ts_ticket_mutex_lock(team, (ts_ticket_mutex *)job.state + role.lock);
    return 0;
}

TS_FN void ts_leave_ticket_mutex(ts_team team, ts_job job, ts_role role, ts_word ticket) {
    (void)ticket;
    ts_ticket_mutex_unlock(team, (ts_ticket_mutex *)job.state + role.lock);
}

TS_FN ts_word ts_enter_ring_mutex(ts_team team, ts_job job, ts_role role) {
    return ts_ring_mutex_lock(team, (ts_ring_mutex *)job.state + role.lock, ts_backoff_of(job));
}

TS_FN void ts_leave_ring_mutex(ts_team team, ts_job job, ts_role role, ts_word ticket) {
    ts_ring_mutex_unlock(team, (ts_ring_mutex *)job.state + role.lock, ticket);
}

TS_FN ts_word ts_enter_spin_semaphore(ts_team team, ts_job job, ts_role role) {
    ts_spin_semaphore_enter(team, (ts_spin_semaphore *)job.state + role.lock, ts_policy_of(job),
                            role.writer);
    return 0;
}

TS_FN void ts_leave_spin_semaphore(ts_team team, ts_job job, ts_role role, ts_word ticket) {
    (void)ticket;
    ts_spin_semaphore_leave(team, (ts_spin_semaphore *)job.state + role.lock, ts_policy_of(job),
                            role.writer);
}

#define TS_LOCK_WORKLOAD(name, lock, users, scope)                                                 \
    TS_FN void ts_work_##name(ts_team team, ts_job job) {                                          \
        ts_run_lock(team, job, users, scope, ts_enter_##lock, ts_leave_##lock);                    \
    }

TS_LOCK_WORKLOAD(mutex, mutex, TS_WRITERS_ONLY, TSI_SCOPE_DEVICE)
TS_LOCK_WORKLOAD(semaphore, semaphore, TS_READERS_AND_WRITERS, TSI_SCOPE_DEVICE)
TS_LOCK_WORKLOAD(spin_mutex, spin_mutex, TS_WRITERS_ONLY, TSI_SCOPE_DEVICE)
TS_LOCK_WORKLOAD(spin_mutex_local, spin_mutex, TS_WRITERS_ONLY, TSI_SCOPE_TEAM)
TS_LOCK_WORKLOAD(ticket_mutex, ticket_mutex, TS_WRITERS_ONLY, TSI_SCOPE_DEVICE)
TS_LOCK_WORKLOAD(ticket_mutex_local, ticket_mutex, TS_WRITERS_ONLY, TSI_SCOPE_TEAM)
TS_LOCK_WORKLOAD(ring_mutex, ring_mutex, TS_WRITERS_ONLY, TSI_SCOPE_DEVICE)
TS_LOCK_WORKLOAD(ring_mutex_local, ring_mutex, TS_WRITERS_ONLY, TSI_SCOPE_TEAM)
TS_LOCK_WORKLOAD(spin_semaphore, spin_semaphore, TS_READERS_AND_WRITERS, TSI_SCOPE_DEVICE)
TS_LOCK_WORKLOAD(spin_semaphore_local, spin_semaphore, TS_READERS_AND_WRITERS, TSI_SCOPE_TEAM)
