// The public types that a program fills in or reads. state.h has those that it only allocates.
#pragma once

#include "internal/base.h"

// What the ts_word_* functions work on.
typedef uint32_t ts_word;

// The ordering of one operation on a word. An acquire has two halves, so that a loop of polls pays
// for it once: poll with TS_WATCH, and when the value is the awaited one, call ts_word_acquire.
typedef enum { TS_RELAXED = 0, TS_WATCH = 1, TS_RELEASE = 2, TS_RELEASE_WATCH = 3 } ts_order;

// Whom an ordering reaches. Between teams, only device scope is inside the memory models.
typedef enum { TSI_SCOPE_DEVICE, TSI_SCOPE_TEAM } tsi_scope;

enum { TSI_CRITICAL_BATCH = 64, TSI_SCRATCH_CELLS = 128, TSI_MOST_LANES = 1024 };

// Memory that one team's lanes share. It needs no initial value, and its fields are internal.
typedef struct {
    uint64_t cells[TSI_SCRATCH_CELLS]; // a batch's arguments, or a reduction's partial results
    uint32_t shared_low, shared_high;
    uint32_t callers[TSI_CRITICAL_BATCH + 1];
    uint32_t last_lane_mark;
    uint64_t leaders_addresses;
#if defined(TS_CHECK)
    uint32_t handshakes[TSI_MOST_LANES];
#endif
} ts_scratch;

// In the checked build: when a wait is taken to have hung, and what to say then.
typedef struct {
    double seconds;
    const char *complaint; // NULL for no limit
} tsi_deadline;

// Who the calling thread is. ts_team_here makes one, and nearly every function takes it.
typedef struct {
    uint32_t lane, size; // this thread's number in its team, and the number of threads there
    uint32_t id, count;  // this team's number in the launch, and the number of teams
    tsi_scope scope;     // internal
    ts_scratch *scratch; // internal
#if defined(TS_CHECK)
    tsi_deadline deadline; // internal
#endif
} ts_team;

// What ts_critical_run runs. A whole team runs it, which need not be the team numbered `caller`.
typedef void ts_section(ts_team team, void *data, uint32_t caller, uint64_t argument);

// What ts_atomic_update applies. It changes `value`, which is the lane's own copy of the object.
typedef void ts_update(void *value, void *argument);

// How a reduction combines numbers.
typedef enum { TS_SUM, TS_MIN, TS_MAX } ts_operator;

// What ts_reduce_argmin finds.
typedef struct {
    double value;
    uint64_t index;
} ts_argmin;

// What ts_reduce applies. It combines `part` into `total`, and both are the lane's own copies.
typedef void ts_combine(void *total, const void *part);

// The limits of a reduction.
enum { TS_REDUCE_MOST_BYTES = 64, TS_REDUCE_MOST_TEAMS = 16384 };

// An iteration of a doacross loop, outermost index first. A nest of fewer levels leaves the inner
// indices 0.
typedef struct {
    int32_t i, j, k;
} ts_iteration;

// Whether a waiter sleeps longer after each failed attempt. The value is the first delay, in steps.
typedef enum { TS_NO_BACKOFF = 0, TS_BACKOFF = 1 } ts_backoff;

// Which of HeteroSync's semaphores a ts_spin_semaphore is.
typedef struct {
    uint32_t readers; // the most admitted at once
    bool backoff;
    bool linear_readers;   // readers back off by adding, not doubling
    bool leavers_go_first; // HeteroSync's priority semaphore
} ts_spin_semaphore_policy;

// A team's place in a tree barrier. ts_group_of makes one.
typedef struct {
    uint32_t index, count; // this group's number, and the number of groups
    uint32_t rank, size;   // this team's number in its group, and the number of teams there
} ts_group;
