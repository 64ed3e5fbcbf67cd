// Figures and sizes in words, the same in every report. None of it holds a user's text.
#pragma once

#include "summary.h"

// Returned by value, so that a call can stand among the arguments of printf.
typedef struct {
    char text[128];
} ts_text;

ts_text ts_text_of(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Three significant digits, or all whole ones.
ts_text ts_format_number(double value);

// Three significant digits at most, and k, M, G or T.
ts_text ts_format_short(double value);

// Two decimals, or "-" for 0.
ts_text ts_format_ratio(double ratio);

// A time as its family shows it: in ns, or as operations a second.
double ts_figure(const ts_summary_case *entry, double ns);

// That figure with its unit.
ts_text ts_format_figure(const ts_summary_case *entry, double ns);

// What follows a time that is not comparable; otherwise empty.
const char *ts_cell_mark(const ts_cell *cell);

// What follows the name of a benchmark whose operations are launches; otherwise empty.
const char *ts_launch_note(const ts_summary_case *entry);

// Such as ", ldst 0, scope cu": the settings that are not the same throughout the run.
ts_text ts_format_settings(const ts_summary *summary, const ts_summary_case *entry);

// The teams and those settings.
ts_text ts_format_size(const ts_summary *summary, const ts_summary_case *entry);
