#pragma once

#include <stddef.h>

typedef struct {
    double median;
    double noise; // the scaled median absolute deviation, as a fraction of the median
    double error; // the median's standard error, likewise
    double least, most;
    double lower_quartile, upper_quartile; // each is one of the values, rounding outwards
} ts_spread;

// Of at least one positive value. Reorders and overwrites `values`.
ts_spread ts_spread_of(double *values, size_t count);

// A geometric mean. Start it zeroed.
typedef struct {
    double logarithms;
    size_t count;
} ts_mean;

// A value of 0 stands for none, both going in and coming out.
void ts_add_to_mean(ts_mean *mean, double value);
double ts_mean_of(ts_mean mean);
