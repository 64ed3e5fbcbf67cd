// One launch of a workload: what the host sends and what the teams report.
#pragma once

#include "../library/state.h"

enum {
    // From the catalogue row.
    TS_GROUPED = 1 << 0,  // a lock for each group, not one for all
    TS_EXCHANGE = 1 << 1, // blocks also move inside a group, behind a group barrier
    TS_WITH_BACKOFF = 1 << 2,
    TS_WITH_PRIORITY = 1 << 3,
    TS_RESIDENT = 1 << 4,        // call the roll first
    TS_STATE_PER_GROUP = 1 << 5, // a barrier node for each group, and a root
    TS_STATE_PER_TEAM = 1 << 6,
    TS_PRIVATE_BLOCKS = 1 << 7, // a second block for each team, which no other touches
    TS_RELAUNCH = 1 << 8,       // a launch for each step, in place of a barrier
    TS_UNORDERED = 1 << 9,      // a litmus test with the orderings taken out
    TS_WITH_WORK = 1 << 10,
    TS_WITH_COPIES = 1 << 11, // an update also stores its result in a second object
    TS_IN_PAIRS = 1 << 12,    // a section moves an amount between two records
    // From the run.
    TS_WITNESS = 1 << 16,
    TS_TRACE = 1 << 17,
    TS_REAL_CUS = 1 << 18, // group teams by the CU that they run on
};

typedef enum {
    TS_FAULT_TOO_MANY,
    TS_FAULT_TOO_FEW,
    TS_FAULT_TORN,
    TS_FAULT_STALE,
    TS_FAULT_EARLY,
    TS_FAULT_RESULT,
    TS_FAULT_FORBIDDEN,
    TS_FAULT_PLACEMENT,
    TS_FAULT_KINDS
} ts_fault;

typedef struct {
    ts_roll roll;
    tsi_line next_team; // on a CPU, real teams draw logical ids from this
    ts_word faults[TS_FAULT_KINDS];
    ts_word observed; // outcomes that are legal but worth counting
} ts_report;

// What a team really ran as. It starts poisoned.
typedef struct {
    uint32_t teams, lanes, on_gpu;
} ts_team_record;

// A list, because OpenMP passes only scalars as kernel arguments: a struct costs a copy per launch.
#define TS_JOB_NUMBERS(X)                                                                          \
    X(uint32_t, teams)                                                                             \
    X(uint32_t, threads) /* logical lanes of a team */                                             \
    X(uint32_t, ldst)                                                                              \
    X(uint32_t, iters) /* 0: call the roll if asked, and do nothing else */                        \
    X(uint32_t, groups)                                                                            \
    X(uint32_t, param) /* the catalogue row's */                                                   \
    X(uint32_t, flags)                                                                             \
    X(uint32_t, age)   /* what every word of the state began as */                                 \
    X(uint32_t, seed)  /* for delays in the witness pass; 0 for none */                            \
    X(uint32_t, items) /* the size of the problem, in the family's own unit */                     \
    X(uint32_t, launch)

#define TS_JOB_POINTERS(X)                                                                         \
    X(ts_report *, report)                                                                         \
    X(ts_team_record *, records)                                                                   \
    X(void *, state)                                                                               \
    X(ts_word *, data)                                                                             \
    X(void *, extra) /* laid out by the family: see layout.h */                                    \
    X(uint64_t *, trace)

#define TS_DECLARE_FIELD(type, name) type name;

typedef struct {
    TS_JOB_POINTERS(TS_DECLARE_FIELD)
    TS_JOB_NUMBERS(TS_DECLARE_FIELD)
} ts_job;

// A trace has these times for each team and iteration.
enum { TS_ASKED, TS_ENTERED, TS_LEFT, TS_TRACE_EVENTS };
