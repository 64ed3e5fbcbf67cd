#include "repetitions.h"

#include <stdlib.h>

#include "memory.h"

static int by_cell_and_round(const void *left, const void *right) {
    const ts_repetition *a = left;
    const ts_repetition *b = right;
    return a->cell != b->cell ? (a->cell > b->cell) - (a->cell < b->cell)
                              : (a->round > b->round) - (a->round < b->round);
}

static bool is_marked(const ts_repetition *repetition) {
    return repetition->includes_launch || repetition->unsound != NULL;
}

// A few marked repetitions are a passing disturbance, and are dropped. Returns how many remain.
static size_t drop_marked_minority(ts_repetition *own, size_t count) {
    size_t marked = 0;
    for (size_t i = 0; i < count; i++) {
        marked += is_marked(&own[i]);
    }
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (2 * marked >= count || !is_marked(&own[i])) {
            own[kept++] = own[i];
        }
    }
    return kept;
}

static ts_spread spread_of_field(const ts_repetition *own, size_t count, size_t offset,
                                 double *values) {
    for (size_t i = 0; i < count; i++) {
        values[i] = *(const double *)((const char *)&own[i] + offset);
    }
    return ts_spread_of(values, count);
}

#define SPREAD_OF(field, own, count, values)                                                       \
    spread_of_field(own, count, offsetof(ts_repetition, field), values)

// `values` has room for `count`.
static void fill_cell(ts_cell *cell, const ts_repetition *own, size_t count, double *values) {
    cell->repetitions = count;
    cell->time = SPREAD_OF(ns, own, count, values);
    cell->launch_ns = SPREAD_OF(launch_ns, own, count, values).median;
    cell->launch_share = SPREAD_OF(launch_share, own, count, values).median;
    for (size_t first = 0, i = 0; i < count; i++) {
        cell->includes_launch |= own[i].includes_launch;
        cell->unsound = cell->unsound != NULL ? cell->unsound : own[i].unsound;
        if (i + 1 == count || own[i + 1].round != own[i].round) {
            double *next = &values[cell->rounds++];
            *next = SPREAD_OF(ns, own + first, i + 1 - first, next).median;
            first = i + 1;
        }
    }
    cell->round_time = ts_spread_of(values, cell->rounds);
}

void ts_fill_cells(ts_repetition *repetitions, size_t count) {
    double *values = ts_allocate(count, sizeof *values);
    qsort(repetitions, count, sizeof *repetitions, by_cell_and_round);
    for (size_t first = 0, i = 0; i < count; i++) {
        if (i + 1 == count || repetitions[i + 1].cell != repetitions[i].cell) {
            ts_repetition *own = repetitions + first;
            fill_cell(own->cell, own, drop_marked_minority(own, i + 1 - first), values);
            first = i + 1;
        }
    }
    free(values);
}
