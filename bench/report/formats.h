// The ways to show results, and writing them to files.
#pragma once

#include "summary.h"

typedef void ts_writer(FILE *file, const void *content);

void ts_print_table(FILE *file, const ts_summary *summary);

// Three significant digits, or all whole ones.
int ts_decimals_for(double value);

// Refuses, before any work is done, the paths that could not be written. NULL paths are skipped.
bool ts_check_outputs(const char *const paths[TS_FORMATS], ts_verdict *verdict);

// JSON takes the first summary only.
void ts_write_outputs(const char *const paths[TS_FORMATS], const ts_summary *summaries,
                      size_t count, ts_verdict *verdict);

// Replaces the file only once the new one is whole.
bool ts_write_file(const char *path, ts_writer *writer, const void *content, ts_verdict *verdict);
