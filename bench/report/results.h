// Builds the result document: Google Benchmark's JSON, as docs/results.md describes it.
#pragma once

#include <jansson.h>

#include "../wire.h"

enum { TS_FORMAT_VERSION = 1 };

enum { TS_HIP, TS_OMP, TS_OMPX, TS_BACKENDS };
extern const char *const ts_backend_names[TS_BACKENDS];

typedef enum { TS_JSON, TS_CSV, TS_HTML, TS_FORMATS } ts_format;

// -1 for any other name.
int ts_backend_index(const char *name);

double ts_ns_per_operation(const ts_result *sample);

typedef struct {
    ts_result result;
    uint32_t round;
    const char *unsound; // why its time is not the case's own, or NULL
} ts_sample;

json_t *ts_new_results(const ts_device *device, const char *label, char *const *argv);
void ts_record_backend(json_t *results, const char *backend, const ts_greeting *greeting);
void ts_record_samples(json_t *results, const ts_case *asked, const char *backend,
                       const ts_sample *samples, uint32_t count, uint64_t digest);
// `device` is the value of --device in the command that repeats the case.
void ts_record_failure(json_t *results, const ts_case *asked, const char *backend,
                       const char *device, const ts_verdict *verdict);
void ts_record_completion(json_t *results, bool complete);
