// The measurements of a sweep, round by round. Each round has fresh processes, and a case's rounds
// lie a whole sweep apart, so that together they show the noise that there is between runs.
#pragma once

#include "../report/summary.h"
#include "measure.h"

typedef struct {
    ts_backends *backends;
    const ts_summary *baseline; // may be NULL
    json_t *heading;            // a result document without rows
    ts_measurement *measurements;
    size_t count, planned;
    ts_verdict ending; // how the backends' processes ended
} ts_rounds;

ts_rounds ts_begin_rounds(ts_backends *backends, const ts_summary *baseline, size_t planned);

// Each returns false if it was interrupted.
bool ts_measure_first_round(ts_rounds *self, const ts_case *asked);
bool ts_measure_later_rounds(ts_rounds *self);

// Stops the backends, and returns the result document. `complete` is whether every round was run.
json_t *ts_end_rounds(ts_rounds *self, bool complete);
