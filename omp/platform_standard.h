// The platform layer in standard directives; common/isa/native.h describes the operations.
// OpenMP has no scopes, so a team's scope is ignored.
#pragma once

#include <omp.h>

#include "../common/isa/drain.h"

#if TS_ON_GPU
// Flushes, because clang drops an atomic's ordering on NVIDIA and widens it to the system on AMD.
#define TS_OMP_RELEASING(...)                                                                      \
    TS_KEEP_FENCE();                                                                               \
    TS_PRAGMA(omp flush release) TS_DRAIN();                                                         \
    TS_PRAGMA(omp atomic __VA_ARGS__ relaxed)
#define TS_OMP_ACQUIRE(seen, word)                                                                 \
    TS_KEEP_FENCE();                                                                               \
    TS_PRAGMA(omp flush acquire)
#else
// Not flushes, because ThreadSanitizer does not model fences.
#define TS_OMP_RELEASING(...) TS_PRAGMA(omp atomic __VA_ARGS__ release)
#define TS_OMP_ACQUIRE(seen, word) TS_PRAGMA(omp atomic read acquire) seen = *(word);
#endif

// clang-format off
#define TS_OMP_ATOMIC(order, clauses, statement)                                                   \
    if ((order) & TS_RELEASE) {                                                                    \
        TS_OMP_RELEASING(clauses)                                                                  \
        statement                                                                                  \
    } else {                                                                                       \
        TS_PRAGMA(omp atomic clauses relaxed)                                                      \
        statement                                                                                  \
    }

#define TS_DEFINE_ACCESS(type)                                                                     \
    TS_FN type type##_load(ts_team team, const type *word, ts_order order) {                       \
        (void)team, (void)order;                                                                   \
        type seen;                                                                                 \
        TS_PRAGMA(omp atomic read relaxed)                                                         \
        seen = *word;                                                                              \
        return seen;                                                                               \
    }                                                                                              \
    TS_FN void type##_store(ts_team team, type *word, type value, ts_order order) {                \
        (void)team;                                                                                \
        TS_OMP_ATOMIC(order, write, *word = value;)                                                \
    }                                                                                              \
    TS_FN type type##_exchange(ts_team team, type *word, type value, ts_order order) {             \
        (void)team;                                                                                \
        type seen;                                                                                 \
        TS_OMP_ATOMIC(order, capture, { seen = *word; *word = value; })                            \
        return seen;                                                                               \
    }                                                                                              \
    TS_FN type type##_cas(ts_team team, type *word, type expected, type value, ts_order order) {   \
        (void)team;                                                                                \
        type seen;                                                                                 \
        TS_OMP_ATOMIC(order, compare capture,                                                      \
                      { seen = *word; if (*word == expected) { *word = value; } })                 \
        return seen;                                                                               \
    }                                                                                              \
    TS_FN type type##_fetch_add(ts_team team, type *word, type value, ts_order order) {            \
        (void)team;                                                                                \
        type seen;                                                                                 \
        TS_OMP_ATOMIC(order, capture, { seen = *word; *word += value; })                           \
        return seen;                                                                               \
    }                                                                                              \
    TS_FN void type##_add(ts_team team, type *word, type value, ts_order order) {                  \
        (void)team;                                                                                \
        TS_OMP_ATOMIC(order, update, *word += value;)                                              \
    }                                                                                              \
    TS_FN void type##_acquire(ts_team team, const type *word) {                                    \
        type seen = 0;                                                                             \
        TS_OMP_ACQUIRE(seen, word)                                                                 \
        (void)team, (void)word, (void)seen;                                                        \
    }

#pragma omp begin declare target

TS_DEFINE_ACCESS(ts_word)
TS_DEFINE_ACCESS(ts_wide)
// clang-format on

// OpenMP has no wave vote. Hiding the flag from the optimizer keeps a lane's work in the loop too.
TS_FN bool ts_lanes_any(bool mine) {
    volatile bool hidden = mine;
    return hidden;
}

TS_FN void ts_team_sync(ts_team team) {
    (void)team;
    TS_DRAIN();
#pragma omp barrier
    TS_ACQUIRE_FOR_TEAM();
}

TS_FN uint32_t ts_most_lanes(ts_team team) {
    (void)team;
    return (uint32_t)omp_get_thread_limit();
}

TS_FN uint32_t ts_hardware_cu(void) {
    return UINT32_MAX;
}

// The context of the calling thread, in a `parallel` region inside `teams`. Declare `scratch`
// between the two.
TS_FN ts_team ts_team_here(ts_scratch *scratch) {
    TS_LET_ESCAPE(scratch);
    return (ts_team){.lane = (uint32_t)omp_get_thread_num(),
                     .size = (uint32_t)omp_get_num_threads(),
                     .id = (uint32_t)omp_get_team_num(),
                     .count = (uint32_t)omp_get_num_teams(),
                     .scope = TS_SCOPE_DEVICE,
                     .scratch = scratch};
}

#pragma omp end declare target

#if defined(TS_OMPX)
#include <stdio.h>
#include <stdlib.h>

// A bare kernel is compiled for the host too, and falls back to it where there is no GPU. This is a
// function because a region that named `stderr` would pass it as an argument on the host side only.
static inline ts_scratch *ts_refuse_the_host(void) {
    fputs("teamsync: a bare kernel needs a GPU\n", stderr);
    _Exit(EXIT_FAILURE);
}

#define TS_BARE_SCRATCH(name) ts_scratch *name = ts_refuse_the_host()
#endif
