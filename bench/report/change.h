// Whether a case has become slower from one run to another. docs/results.md gives the rules.
#pragma once

#include "summary.h"

typedef enum {
    // Both runs have a time.
    TS_FASTER,
    TS_SLOWER,
    TS_SAME,
    TS_UNCLEAR,
    TS_HOLDS_LAUNCHES,
    TS_UNSOUND,
    // At most one has.
    TS_BROKEN,
    TS_MISSING,
    TS_FIXED,
    TS_STILL_FAILING,
    TS_CHANGES
} ts_change;

extern const char *const ts_change_names[TS_CHANGES];

// Fewer cannot show the noise between processes.
enum { TS_FEWEST_ROUNDS = 3 };

// `entry` is the old run's case, in which the backend ran.
ts_change ts_judge_change(const ts_summary_case *entry, int backend, const ts_cell *new);
