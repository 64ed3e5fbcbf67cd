#include "statistics.h"

#include <math.h>
#include <stdlib.h>

static int ascending(const void *left, const void *right) {
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

static double median_of(double *values, size_t count) {
    qsort(values, count, sizeof *values, ascending);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

// The two factors hold for a normal distribution.
ts_spread ts_spread_of(double *values, size_t count) {
    const double median = median_of(values, count);
    for (size_t i = 0; i < count; i++) {
        values[i] = fabs(values[i] - median);
    }
    const double noise = 1.4826 * median_of(values, count) / median;
    return (ts_spread){median, noise, 1.2533 * noise / sqrt((double)count)};
}
