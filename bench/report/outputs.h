// Where results are written. No output replaces an input, another output, or something with
// nothing.
#pragma once

#include <limits.h>

#include "formats.h"

typedef struct {
    const char *path;    // as it was given; NULL if this format was not asked for
    int descriptor;      // through which the caller holds it open, as with `>>`; or -1
    char file[PATH_MAX]; // the real path of a file to replace; empty for anything else
} ts_output;

typedef struct {
    ts_output formats[TS_FORMATS];
    FILE *terminal; // for tables: standard output, or standard error if a format has taken that
} ts_outputs;

// Refuses, before any work is done, what could not be written or would lose something. The path `-`
// is standard output.
bool ts_plan_outputs(const char *const paths[TS_FORMATS], const char *const *inputs,
                     size_t input_count, ts_outputs *outputs, ts_verdict *verdict);

// Replaces a file only once the new one is whole.
void ts_write_output(const ts_output *output, ts_writer *writer, const void *content,
                     ts_verdict *verdict);

// Writes every format that was asked for. JSON takes the first run only.
void ts_write_outputs(const ts_outputs *outputs, const ts_runs *runs, ts_verdict *verdict);
