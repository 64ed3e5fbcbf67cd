// A run's failures, gathered by cause.
#pragma once

#include "summary.h"

typedef struct {
    const ts_summary_case *entry; // the first that it struck
    int backend;
    size_t count;
} ts_cause;

// Refusals that differ only in their numbers have one cause. Free the result.
ts_cause *ts_find_causes(const ts_summary *summary, size_t *count);
