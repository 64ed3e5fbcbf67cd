// An axis of a chart.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { TS_MOST_TICKS = 8 };

// Start it with `least` at INFINITY and `most` at 0, or with a range that it must have.
typedef struct {
    double least, most;
    bool logarithmic;
    double ticks[TS_MOST_TICKS];
    size_t tick_count;
} ts_scale;

void ts_include(ts_scale *scale, double value);

// Widens a scale that holds some value to round numbers, and sets its ticks. A linear one gets 0.
void ts_round_scale(ts_scale *scale);

// From 0 to 1.
double ts_place(const ts_scale *scale, double value);
