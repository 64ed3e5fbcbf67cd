// Included first, this gives the CPU backend of `hip` the faults that the variable MUTANT can
// switch on, and cuts it down to a kernel or two of each family. A macro that names itself calls
// the original.
#pragma once

#include <stdlib.h>
#include <string.h>

#include "../../hip/platform.h"

#include "../../common/contract/backend.h"
#include "../../common/library/internal/bytes.h"
#include "../../common/library/internal/doacross_layout.h"
#include "../../common/library/internal/queue_layout.h"
#include "../../hip/backend/cpu_team.h"

static const char *mutant;

__attribute__((constructor)) static void choose_mutant(void) {
    mutant = getenv("MUTANT");
}

static inline bool is_mutant(const char *name) {
    return mutant != NULL && strcmp(mutant, name) == 0;
}

// Under the queue, doacross and the any-size atomics: nobody waits.
#define UNGUARDED is_mutant("no_exclusion")
#define tsi_queue_turn(queue, ticket, side)                                                        \
    (UNGUARDED ? ts_word_load(team, turn, TS_RELAXED) : tsi_queue_turn(queue, ticket, side))
#define tsi_doacross_mark(loop, at) (UNGUARDED ? 0 : tsi_doacross_mark(loop, at))
#include "../../hip/classic_semaphore.h"
#include "../../hip/lock.h"
#undef TSI_WITH
#define TSI_WITH(start)                                                                            \
    TSI_GUARDED(UNGUARDED ? tsi_guard_for_one(&(ts_lock){0}) : (start), guard, inside)
#define ts_lock_try(lock) (UNGUARDED || ts_lock_try(lock))
#define ts_lock_unlock(lock) (UNGUARDED ? (void)0 : ts_lock_unlock(lock))

// An update that is a load and a store, and one lock of two.
#include "../../hip/sized.h"
#define tsi_sized_cas(team, object, bytes, expected, value, order)                                 \
    (UNGUARDED ? (ts_pause(0), tsi_sized_store(team, object, bytes, value, TS_RELAXED), expected)  \
               : tsi_sized_cas(team, object, bytes, expected, value, order))
#define tsi_guard_for_two(a, b) tsi_guard_for_two(is_mutant("one_lock_of_two") ? (b) : (a), b)
#define tsi_copy_to_global(...) (UNGUARDED ? ts_pause(0) : (void)0, tsi_copy_to_global(__VA_ARGS__))

#include "../../hip/all.h"

// Between the primitives and the workloads.
#define UNLESS_UNGUARDED(function, team, ...)                                                      \
    (UNGUARDED ? ts_team_sync(team) : function(team, __VA_ARGS__))
#define ts_spin_mutex_lock(...) UNLESS_UNGUARDED(ts_spin_mutex_lock, __VA_ARGS__)
#define ts_ticket_mutex_lock(...) UNLESS_UNGUARDED(ts_ticket_mutex_lock, __VA_ARGS__)
#define ts_mutex_lock(...) UNLESS_UNGUARDED(ts_mutex_lock, __VA_ARGS__)
#define ts_ring_mutex_lock(...) (UNGUARDED ? 0 : ts_ring_mutex_lock(__VA_ARGS__))
#define ts_seqlock_read_is_valid(...) (UNGUARDED || ts_seqlock_read_is_valid(__VA_ARGS__))
#define ts_critical_run(team, critical, section, data, argument)                                   \
    (UNGUARDED ? section(team, data, (team).id, argument)                                          \
               : ts_critical_run(team, critical, section, data, argument))

static inline uint32_t miscount(uint32_t readers) {
    return UNGUARDED ? 1000 : readers + is_mutant("reader_too_many") - is_mutant("reader_too_few");
}

static inline ts_spin_semaphore_policy miscount_policy(ts_spin_semaphore_policy policy) {
    policy.readers = miscount(policy.readers);
    return policy;
}

#define ts_semaphore_enter(team, lock, readers, writer)                                            \
    ts_semaphore_enter(team, lock, miscount(readers), (writer) && !UNGUARDED)
#define ts_semaphore_leave(team, lock, readers, writer)                                            \
    ts_semaphore_leave(team, lock, miscount(readers), (writer) && !UNGUARDED)
#define ts_spin_semaphore_enter(team, lock, policy, writer)                                        \
    ts_spin_semaphore_enter(team, lock, miscount_policy(policy), (writer) && !UNGUARDED)
#define ts_spin_semaphore_leave(team, lock, policy, writer)                                        \
    ts_spin_semaphore_leave(team, lock, miscount_policy(policy), (writer) && !UNGUARDED)

// Team 1 goes through the first barrier without waiting and makes that up at the end, so that it is
// a round early and no one hangs.
static inline int episodes_in_this_round(ts_team team, ts_job job) {
    static uint32_t rounds[TS_CPU_LANES];
    if (!is_mutant("early_release") || team.id != 1) {
        return 1;
    }
    const uint32_t round = rounds[team.lane]++ % job.iters;
    return (round != 0) + (round + 1 == job.iters);
}

#define EARLY_BARRIER(call)                                                                        \
    for (int episodes = episodes_in_this_round(team, job); episodes != 0; episodes--)              \
    call
#define ts_counter_barrier_tree(...) EARLY_BARRIER(ts_counter_barrier_tree(__VA_ARGS__))
#define ts_flag_barrier_tree(...) EARLY_BARRIER(ts_flag_barrier_tree(__VA_ARGS__))
#define ts_sense_barrier_tree(...) EARLY_BARRIER(ts_sense_barrier_tree(__VA_ARGS__))
#define ts_barrier_sync(...) EARLY_BARRIER(ts_barrier_sync(__VA_ARGS__))
#include "../../common/workloads/library_barriers.h"
#undef ts_barrier_sync

#include "../../common/workloads/block.h"
#define LACKS_TEAM_BARRIER is_mutant("no_team_barrier")
#define ts_team_sync(team) (LACKS_TEAM_BARRIER ? (void)0 : ts_team_sync(team))
#define ts_team_share(team, value) (LACKS_TEAM_BARRIER ? (value) : ts_team_share(team, value))
#include "../../common/workloads/team.h"

// For the programs that are built on the primitives: one team's adds are lost, or a node is
// doubled.
#include "../../common/workloads/library_locks.h"
#define LOSES_ADDS(team) (is_mutant("lost_add") && (team).id == 1)
#define ts_word_add(team, word, value, order)                                                      \
    ts_word_add(team, word, LOSES_ADDS(team) ? 0 : (value), order)
#define ts_word_fetch_add(team, word, value, order)                                                \
    ts_word_fetch_add(team, word, LOSES_ADDS(team) ? 0 : (value), order)
#define ts_queue_try_pop(team, queue, item)                                                        \
    (!(is_mutant("try_fails") && (team).id == 1) && ts_queue_try_pop(team, queue, item))
#include "../../common/workloads/queue.h"

// One team's items go astray, so it works on what it had before.
#define ts_channel_receive_each(team, channels, count, items)                                      \
    ts_channel_receive_each(team, channels, count, STALE(team, items))
#define ts_channel_receive(team, channel, item) ts_channel_receive(team, channel, STALE(team, item))
#define STALE(team, item)                                                                          \
    (is_mutant("stale_item") && (team).id == 1 ? (ts_word[sizeof(item) / sizeof(ts_word)]){0}      \
                                               : (item))

// The work list doubles a node or loses a team's items, and a reduction misses a team's value.
#define ts_worklist_add(team, list, item)                                                          \
    ((is_mutant("doubled_item") && *(item) == 1 && !ts_worklist_add(team, list, item)) ||          \
     LOSES_ADDS(team) || ts_worklist_add(team, list, item))
#define ts_reduce_double(team, reduction, op, value)                                               \
    ts_reduce_double(team, reduction, op, LOSES_ADDS(team) ? 0 : (value))

// The roll call gives two teams one place.
static inline bool join_in_a_shared_place(ts_team *team, ts_roll *roll) {
    const bool is_present = ts_roll_join(team, roll);
    team->id -= is_mutant("shared_place") && team->id == 1;
    return is_present;
}
#define ts_roll_join join_in_a_shared_place

// clang-format off
#define TS_BUILT_KERNELS(X)                                                                        \
    X(spin_mutex) X(ticket_mutex) X(ring_mutex) X(mutex) X(critical) X(spin_semaphore) X(semaphore)\
    X(counter_tree) X(flag_tree) X(sense_tree) X(barrier) X(queue_lane) X(queue_team) X(pool)      \
    X(doacross) X(doacross_lanes) X(exchange24) X(update24) X(seqlock) X(flags)                    \
    X(reference_counter) X(split_counter) X(tree_search) X(graph_search) X(team_sync) X(team_share)\
    X(lock) X(lock_pair) X(lock_try) X(pool_lanes) X(queue_try_lane) X(update8) X(compare8)   \
    X(reduce_sum) X(solver) X(stencil4) X(stream) X(worklist) X(roll_join)
// clang-format on
