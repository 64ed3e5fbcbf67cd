// Included first, this gives a CPU backend the faults that the variable MUTANT can switch on, and
// cuts it down to a kernel or two of each family. A macro that names itself calls the original.
#pragma once

#include <stdlib.h>
#include <string.h>

// clang-format off
#if defined(__cplusplus)
#define MODEL(header) MODEL_PATH(../../hip/header)
#else
#define MODEL(header) MODEL_PATH(../../omp/header)
#endif
#define MODEL_PATH(path) #path
// clang-format on

#include MODEL(platform.h)

#include "../../common/bytes.h"
#include "../../common/doacross_layout.h"
#include "../../common/queue_layout.h"

static const char *mutant;

__attribute__((constructor)) static void choose_mutant(void) {
    mutant = getenv("MUTANT");
}

static inline bool is_mutant(const char *name) {
    return mutant != NULL && strcmp(mutant, name) == 0;
}

// In the platform layer, and so in every primitive.
#define MUTANT_TEAM(team) (team)
#define MUTANT_LOST_ORDER                                                                          \
    (is_mutant("no_release") ? TS_RELEASE : is_mutant("no_watch") ? TS_WATCH : TS_RELAXED)
#define MUTANT_LACKS_ACQUIRE is_mutant("no_acquire")
#include "orderings.h"

// Under the queue, doacross and the any-size atomics: nobody waits.
#define UNGUARDED is_mutant("no_exclusion")
#define ts_queue_turn(queue, ticket, side)                                                         \
    (UNGUARDED ? ts_word_load(team, turn, TS_RELAXED) : ts_queue_turn(queue, ticket, side))
#define ts_doacross_mark(loop, at) (UNGUARDED ? 0 : ts_doacross_mark(loop, at))
#include MODEL(classic_semaphore.h)
#define ts_spin_mutex_try_lane(team, mutex) (UNGUARDED || ts_spin_mutex_try_lane(team, mutex))
#define ts_copy_to_shared(...) (UNGUARDED ? ts_pause(0) : (void)0, ts_copy_to_shared(__VA_ARGS__))

#include MODEL(all.h)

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
#define EARLY_BARRIER(call)                                                                        \
    for (int calls = is_mutant("early_release") && team.id == 1                                    \
                         ? (round != 0) + (round + 1 == job.iters)                                 \
                         : 1;                                                                      \
         calls != 0; calls--)                                                                      \
    call
#define ts_counter_barrier_tree(...) EARLY_BARRIER(ts_counter_barrier_tree(__VA_ARGS__))
#define ts_flag_barrier_tree(...) EARLY_BARRIER(ts_flag_barrier_tree(__VA_ARGS__))
#define ts_sense_barrier_tree(...) EARLY_BARRIER(ts_sense_barrier_tree(__VA_ARGS__))
#define ts_barrier_sync(...) EARLY_BARRIER(ts_barrier_sync(__VA_ARGS__))
#include "../../common/workloads/barrier.h"
#undef ts_barrier_sync

// For the programs that are built on the primitives: one team's adds are lost, or a node is
// doubled.
#include "../../common/workloads/lock.h"
#define LOSES_ADDS(team) (is_mutant("lost_add") && (team).id == 1)
#undef ts_word_add
#define ts_word_add(team, word, value, order)                                                      \
    MUTANT_CALL(ts_word_add, team, order, word, LOSES_ADDS(team) ? 0 : (value))
#undef ts_word_fetch_add
#define ts_word_fetch_add(team, word, value, order)                                                \
    MUTANT_CALL(ts_word_fetch_add, team, order, word, LOSES_ADDS(team) ? 0 : (value))
#include "../../common/workloads/queue.h"
#define ts_queue_push(team, queue, node)                                                           \
    (is_mutant("doubled_item") && *(node) == 1 ? ts_queue_push(team, queue, node) : (void)0,       \
     ts_queue_push(team, queue, node))

// clang-format off
#define TS_BUILT_KERNELS(X)                                                                        \
    X(spin_mutex) X(ticket_mutex) X(ring_mutex) X(mutex) X(critical) X(spin_semaphore) X(semaphore)\
    X(counter_tree) X(flag_tree) X(sense_tree) X(barrier) X(queue_lane) X(queue_team) X(pool)      \
    X(doacross) X(doacross_lanes) X(exchange24) X(update24) X(seqlock) X(flags)                    \
    X(reference_counter) X(split_counter) X(tree_search) X(graph_search)
// clang-format on
