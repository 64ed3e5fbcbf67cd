// Included first, this puts an exercise's functions in the place of a primitive, so that the
// benchmark's own check grades them. The build defines EXERCISE and EXERCISE_FILE.
#pragma once

#include "../support/text.h"

#include TEXT(all.h)

static inline void give_way(void) {
    ts_pause(0);
}

#include EXERCISE_FILE

// The leader calls for its team.
#define FOR_THE_TEAM(team, call)                                                                   \
    (ts_team_sync(team), ts_is_leader(team) ? (call) : (void)0, ts_team_sync(team))

#if EXERCISE == 1
// This exercise comes before the lesson on flushes, so an add of 0 supplies the release.
#define ts_word_fetch_add(team, word, amount, order)                                               \
    ((order) == TS_RELAXED ? ts_word_fetch_add(team, word, amount, order)                          \
                           : (ts_word_add(team, word, 0, TS_RELEASE), my_fetch_add(word, amount)))
#define TS_BUILT_KERNELS(X) X(reference_counter)
#elif EXERCISE == 2 || EXERCISE == 3
#define ts_spin_mutex_lock(team, mutex, backoff) FOR_THE_TEAM(team, my_lock(&(mutex)->held.word))
#define ts_spin_mutex_unlock(team, mutex) FOR_THE_TEAM(team, my_unlock(&(mutex)->held.word))
#define TS_BUILT_KERNELS(X) X(spin_mutex)
#elif EXERCISE == 4
#define ts_ticket_mutex_lock(team, mutex)                                                          \
    FOR_THE_TEAM(team, my_lock(&(mutex)->next.word, &(mutex)->turn.word))
#define ts_ticket_mutex_unlock(team, mutex) FOR_THE_TEAM(team, my_unlock(&(mutex)->turn.word))
#define TS_BUILT_KERNELS(X) X(ticket_mutex)
#elif EXERCISE == 5
#define ts_sense_barrier_flat(team, barrier)                                                       \
    FOR_THE_TEAM(team, my_barrier(&(barrier)->arrived.word, (team).count))
#define TS_BUILT_KERNELS(X) X(sense_flat)
#else
#define ts_doacross_wait(team, loop, at)                                                           \
    FOR_THE_TEAM(team,                                                                             \
                 (at).i < 0 ? (void)0 : my_wait(&(loop).progress[(at).i].word, (unsigned)(at).j))
#define TS_BUILT_KERNELS(X) X(doacross)
#endif
