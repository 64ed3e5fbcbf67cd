// The ways to show results, and writing them to files.
#pragma once

#include "summary.h"

enum { TS_MOST_RUNS = 8 };

typedef struct {
    ts_summary summaries[TS_MOST_RUNS];
    size_t count;
} ts_runs;

typedef void ts_writer(FILE *file, const void *content);

// `content` is a ts_runs.
ts_writer ts_write_csv, ts_write_html;

// Adds to a line the settings that only some cases have.
void ts_print_settings(FILE *file, const ts_summary_case *entry);

void ts_print_table(FILE *file, const ts_summary *summary);

// Three significant digits, or all whole ones.
int ts_decimals_for(double value);

// Refuses, before any work is done, the paths that could not be written. NULL paths are skipped.
bool ts_check_outputs(const char *const paths[TS_FORMATS], ts_verdict *verdict);

// JSON takes the first run only.
void ts_write_outputs(const char *const paths[TS_FORMATS], const ts_runs *runs,
                      ts_verdict *verdict);

// Replaces the file only once the new one is whole.
bool ts_write_file(const char *path, ts_writer *writer, const void *content, ts_verdict *verdict);
