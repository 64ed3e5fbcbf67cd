// The cases of some runs, sorted so that reports can take them group by group.
#pragma once

#include "summary.h"

typedef struct {
    const ts_summary *summary;
    const ts_summary_case *entry;
} ts_point;

typedef struct {
    ts_point *first, *end;
} ts_points;

// What points are sorted and grouped by. Families and benchmarks come in the catalogue's order.
typedef enum {
    TS_BY_FAMILY = 1 << 0,
    TS_BY_RIVALS = 1 << 1,
    TS_BY_SETTINGS = 1 << 2, // all of a size but its teams
    TS_BY_BENCHMARK = 1 << 3,
    TS_BY_RUN = 1 << 4,
    TS_BY_TEAMS = 1 << 5,
} ts_key;

// Sorted by every key, in the order above. Free `first`.
ts_points ts_sorted_points(const ts_summary *summaries, size_t count);

// Sorts by family, rivals, settings, teams and benchmark, so that rivals of one size lie together.
void ts_sort_by_size(ts_points points);

// Moves from `rest` to `group` the first points that agree in all of `keys`. False if none is left.
bool ts_take_group(ts_points *rest, unsigned keys, ts_points *group);
