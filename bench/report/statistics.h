#pragma once

#include <stddef.h>

typedef struct {
    double median;
    double noise; // the scaled median absolute deviation, as a fraction of the median
    double error; // the median's standard error, likewise
} ts_spread;

// Of at least one positive value. Reorders and overwrites `values`.
ts_spread ts_spread_of(double *values, size_t count);
