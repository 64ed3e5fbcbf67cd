// Turns the repetitions of each cell into its statistics.
#pragma once

#include "summary.h"

typedef struct {
    ts_cell *cell;
    int round;
    double ns, launch_ns, launch_share;
    bool includes_launch;
    const char *unsound;
} ts_repetition;

// Reorders `repetitions`, which may belong to any cells.
void ts_fill_cells(ts_repetition *repetitions, size_t count);
