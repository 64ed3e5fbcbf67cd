#include "groups.h"

#include <stdlib.h>
#include <string.h>

#include "memory.h"

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_settings(const ts_summary_case *a, const ts_summary_case *b) {
    return a->threads != b->threads   ? ORDER(a->threads, b->threads)
           : a->ldst != b->ldst       ? ORDER(a->ldst, b->ldst)
           : a->objects != b->objects ? ORDER(a->objects, b->objects)
                                      : strcmp(a->scope, b->scope);
}

static int compare_key(const ts_point *left, const ts_point *right, unsigned key) {
    const ts_summary_case *a = left->entry;
    const ts_summary_case *b = right->entry;
    switch (key) {
    case TS_BY_FAMILY:
        return a->family_index != b->family_index ? ORDER(a->family_index, b->family_index)
                                                  : strcmp(a->family, b->family);
    case TS_BY_RIVALS:
        return ORDER(a->first_rival, b->first_rival);
    case TS_BY_SETTINGS:
        return compare_settings(a, b);
    case TS_BY_BENCHMARK:
        return a->row != b->row ? ORDER((uintptr_t)a->row, (uintptr_t)b->row)
                                : strcmp(a->benchmark, b->benchmark);
    case TS_BY_RUN:
        return ORDER(left->summary, right->summary);
    default:
        return ORDER(a->teams, b->teams);
    }
}

static int compare(const ts_point *a, const ts_point *b, unsigned keys) {
    int order = 0;
    for (unsigned key = 1; order == 0 && key <= TS_BY_TEAMS; key *= 2) {
        order = keys & key ? compare_key(a, b, key) : 0;
    }
    return order;
}

static int by_every_key(const void *a, const void *b) {
    return compare(a, b, ~0U);
}

static int by_size(const void *a, const void *b) {
    const int order = compare(a, b, ~(unsigned)TS_BY_BENCHMARK);
    return order != 0 ? order : compare(a, b, TS_BY_BENCHMARK);
}

ts_points ts_sorted_points(const ts_summary *summaries, size_t count) {
    size_t cases = 0;
    for (size_t run = 0; run < count; run++) {
        cases += summaries[run].count;
    }
    ts_point *first = ts_allocate(cases, sizeof *first);
    ts_point *end = first;
    for (const ts_summary *summary = summaries; summary < summaries + count; summary++) {
        for (size_t i = 0; i < summary->count; i++) {
            *end++ = (ts_point){summary, &summary->cases[i]};
        }
    }
    qsort(first, cases, sizeof *first, by_every_key);
    return (ts_points){first, end};
}

void ts_sort_by_size(ts_points points) {
    qsort(points.first, (size_t)(points.end - points.first), sizeof *points.first, by_size);
}

bool ts_take_group(ts_points *rest, unsigned keys, ts_points *group) {
    group->first = rest->first;
    while (rest->first < rest->end && compare(group->first, rest->first, keys) == 0) {
        rest->first++;
    }
    group->end = rest->first;
    return group->first != group->end;
}
