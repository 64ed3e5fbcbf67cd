#include "change.h"

#include <math.h>

const char *const ts_change_names[TS_CHANGES] = {
    "faster",  "slower",           "same",    "unclear",    "holds launches",
    "unsound", "no longer passes", "missing", "passes now", "still fails"};

static const double least_change = 0.025;
static const double same_within = 0.1;

// The median's relative error, from the repetitions or from the rounds. Few repetitions can lie
// close by luck, so their range counts too, and fewer than three show nothing of the noise.
static double error_of(const ts_cell *cell) {
    const double range = (cell->time.most - cell->time.least) / cell->time.median;
    const double within = fmax(cell->time.error, fmin(range, 0.2) / (double)cell->repetitions);
    return fmax(fmax(within, cell->round_time.error), cell->repetitions < 3 ? 0.06 : 0);
}

// A process, or the host for a while, can sit at a level of its own with little noise inside it.
// So a change must show in every round. The other run may have had a few odd rounds itself.
static bool shows_in_every_round(const ts_cell *old, const ts_cell *new) {
    return new->time.median > old->time.median
               ? new->round_time.least > old->round_time.upper_quartile * (1 + least_change)
               : new->round_time.most * (1 + least_change) < old->round_time.lower_quartile;
}

// A word's latency depends on its address, so repetitions can fall into two heaps. The median then
// jumps from one to the other by chance, but the quartiles do not.
static bool quartiles_are_apart(const ts_spread *a, const ts_spread *b) {
    return a->lower_quartile > b->upper_quartile || b->lower_quartile > a->upper_quartile;
}

ts_change ts_judge_change(const ts_summary_case *entry, int backend, const ts_cell *new) {
    const ts_cell *old = &entry->cells[backend];
    if (new->repetitions == 0) {
        return new->failure == NULL    ? TS_MISSING
               : old->repetitions != 0 ? TS_BROKEN
                                       : TS_STILL_FAILING;
    }
    if (old->repetitions == 0) {
        return TS_FIXED;
    }
    if (old->unsound != NULL || new->unsound != NULL) {
        return TS_UNSOUND;
    }
    // A launch's cost can double for longer than a whole run, and is none of the library's.
    if (old->includes_launch || new->includes_launch || ts_times_launches(entry->row)) {
        return TS_HOLDS_LAUNCHES;
    }
    // The launch that was taken off a sample may be wrong by as much again.
    const double margin =
        3 * hypot(error_of(old), error_of(new)) + fmax(old->launch_share, new->launch_share);
    const double change = log(new->time.median / old->time.median);
    if (fabs(change) > margin && quartiles_are_apart(&old->time, &new->time) &&
        shows_in_every_round(old, new)) {
        return change > 0 ? TS_SLOWER : TS_FASTER;
    }
    return fabs(change) + margin <= same_within ? TS_SAME : TS_UNCLEAR;
}
