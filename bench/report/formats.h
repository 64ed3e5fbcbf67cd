// The ways to show results.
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
