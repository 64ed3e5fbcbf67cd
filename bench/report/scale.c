#include "scale.h"

#include <math.h>

// A file may hold any time, and the arithmetic below must stay finite.
static double bounded(double value) {
    return fmin(fmax(value, 1e-18), 1e18);
}

void ts_include(ts_scale *scale, double value) {
    scale->least = fmin(scale->least, bounded(value));
    scale->most = fmax(scale->most, bounded(value));
}

// The nearest of 1, 2, 5, 10, 20 ... that is not below `value`.
static double round_up(double value) {
    const double decade = pow(10, floor(log10(value)));
    const double leading = value / decade * (1 - 1e-9);
    return decade * (leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10);
}

void ts_round_scale(ts_scale *scale) {
    const double step = round_up(scale->most / 5);
    scale->least = scale->logarithmic ? 1 / round_up(1 / scale->least) : 0;
    scale->most = scale->logarithmic ? round_up(scale->most) : ceil(scale->most / step) * step;
    const double decades = scale->logarithmic ? log10(scale->most / scale->least) : 0;
    const bool is_wide = decades > 2.01;
    const double growth = is_wide ? pow(10, ceil(decades / (TS_MOST_TICKS - 2))) : 1.5;
    double tick = is_wide ? pow(10, ceil(log10(scale->least) - 1e-9)) : scale->least;
    while (scale->tick_count < TS_MOST_TICKS && tick < scale->most * 1.001) {
        scale->ticks[scale->tick_count++] = tick;
        tick = scale->logarithmic ? round_up(tick * growth) : tick + step;
    }
}

double ts_place(const ts_scale *scale, double value) {
    if (scale->most < scale->least * 1.000001) {
        return 0.5;
    }
    return scale->logarithmic ? log(bounded(value) / scale->least) / log(scale->most / scale->least)
                              : (bounded(value) - scale->least) / (scale->most - scale->least);
}
