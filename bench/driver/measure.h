// One case on every backend that offers it: the witness pass, then timed samples in turns.
#pragma once

#include "backends.h"

// One backend's part.
typedef struct {
    ts_child *child;
    ts_verdict verdict;
    uint64_t witness_digest;
    ts_sample *samples;
} ts_series;

typedef struct {
    const ts_backends *backends;
    ts_case asked;
    ts_series series[TS_BACKENDS];
    size_t count;
    uint32_t rounds, samples; // that have been finished
} ts_measurement;

// Runs the first round. Without --iters, `known_iters` stands in for calibration unless it is 0.
ts_measurement ts_start_measurement(ts_backends *backends, ts_case asked, uint32_t known_iters);

// An interrupted round leaves no trace.
void ts_measure_round(ts_measurement *self);

// Appends each backend's repetitions or failure to `results`, if a round was finished.
void ts_record_measurement(const ts_measurement *self, json_t *results);

void ts_free_measurement(ts_measurement *self);
