#include "rivals.h"

#include <string.h>

bool ts_is_peer(const char *benchmark) {
    return strncmp(benchmark, "peer", strlen("peer")) == 0;
}

bool ts_times_launches(const ts_row *row) {
    return row != NULL && (row->flags & TS_RELAUNCH);
}

static bool does_same_work(const ts_row *a, const ts_row *b) {
    const uint32_t algorithm = TS_WITH_BACKOFF | TS_WITH_PRIORITY | TS_RESIDENT |
                               TS_STATE_PER_GROUP | TS_STATE_PER_TEAM | TS_RELAUNCH;
    // In the lock family, `param` only says what a free lock holds.
    return a->family == b->family && ((a->flags ^ b->flags) & ~algorithm) == 0 &&
           (a->param == b->param || a->family == TS_FAMILY_lock);
}

int ts_first_rival(const ts_row *row) {
    // These are floors and tests, among which nobody chooses.
    if (row == NULL || row->family == TS_FAMILY_work || row->family == TS_FAMILY_handoff ||
        row->family == TS_FAMILY_litmus) {
        return TS_NO_RIVALS;
    }
    int first = 0;
    while (!does_same_work(&ts_catalogue[first], row)) {
        first++;
    }
    return first;
}

int ts_family_index(const char *name) {
    int family = 0;
    while (family < TS_FAMILY_COUNT && strcmp(name, ts_family_name((ts_family)family)) != 0) {
        family++;
    }
    return family;
}

static bool has_many_in_flight(const ts_row *row) {
    ts_case probe = {.teams = 64, .threads = TS_DEFAULT_THREADS, .iters = 2, .cus = TS_CPU_CUS};
    strncat(probe.benchmark, row->name, sizeof probe.benchmark - 1);
    ts_trial trial;
    ts_layout layout;
    return ts_plan_case(&probe, 1, &trial, &layout) &&
           trial.plan.operations >= (uint64_t)8 * probe.teams * probe.iters;
}

bool ts_reads_as_rate(int family) {
    static bool is_known;
    static bool as_rate[TS_FAMILY_COUNT + 1];
    for (size_t i = 0; !is_known && i < ts_catalogue_size; i++) {
        as_rate[ts_catalogue[i].family] |= has_many_in_flight(&ts_catalogue[i]);
    }
    is_known = true;
    return as_rate[family];
}
