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
    ts_spread spread = {.median = median_of(values, count)};
    spread.least = values[0];
    spread.most = values[count - 1];
    spread.lower_quartile = values[count / 4];
    spread.upper_quartile = values[count - 1 - count / 4];
    for (size_t i = 0; i < count; i++) {
        values[i] = fabs(values[i] - spread.median);
    }
    spread.noise = 1.4826 * median_of(values, count) / spread.median;
    spread.error = 1.2533 * spread.noise / sqrt((double)count);
    return spread;
}

void ts_add_to_mean(ts_mean *mean, double value) {
    if (value > 0) {
        mean->logarithms += log(value);
        mean->count++;
    }
}

double ts_mean_of(ts_mean mean) {
    return mean.count == 0 ? 0 : exp(mean.logarithms / (double)mean.count);
}
