#include "compare.h"

#include <string.h>

#include "change.h"
#include "formats.h"
#include "text.h"

typedef struct {
    FILE *file;
    double fail_above;
    size_t counts[TS_CHANGES];
    size_t regressions;
    size_t doubts; // unclear, with a median that has grown beyond the limit
    bool lacks_rounds, iters_differ;
} comparison;

static void warn_if_different(const char *what, const char *backend, const char *old,
                              const char *new) {
    if (strcmp(old, new) != 0) {
        fprintf(stderr, "warning: the machines differ in %s%s%s: '%s', now '%s'\n", backend,
                *backend != '\0' ? "'s " : "", what, old, new);
    }
}

static void warn_of_differences(const ts_summary *old, const ts_summary *new) {
    static const char *const facts[] = {"compiler", "flags", "runtime", "driver"};
    warn_if_different("device", "", old->device, new->device);
    warn_if_different("architecture", "", old->arch, new->arch);
    warn_if_different("host", "", old->host, new->host);
    for (int backend = 0; backend < TS_BACKENDS; backend++) {
        for (size_t i = 0;
             old->used[backend] && new->used[backend] && i < sizeof facts / sizeof *facts; i++) {
            warn_if_different(facts[i], ts_backend_names[backend],
                              ts_backend_fact(old, backend, facts[i]),
                              ts_backend_fact(new, backend, facts[i]));
        }
    }
}

static void print_time(FILE *file, const ts_cell *cell) {
    fprintf(file, " %9s", cell->repetitions == 0 ? "-" : ts_format_number(cell->time.median).text);
}

static void compare_cell(comparison *self, const ts_summary_case *entry, int backend,
                         const ts_cell *new) {
    FILE *file = self->file;
    const ts_cell *old = &entry->cells[backend];
    const ts_change change = ts_judge_change(entry, backend, new);
    const bool both_timed = old->repetitions != 0 && new->repetitions != 0;
    const double percent = both_timed ? 100 * (new->time.median / old->time.median - 1) : 0;
    const bool lost = old->repetitions != 0 && new->repetitions == 0;
    const bool regressed =
        self->fail_above >= 0 && (lost || (change == TS_SLOWER && percent > self->fail_above));
    self->counts[change]++;
    self->regressions += regressed;
    self->doubts += change == TS_UNCLEAR && percent > self->fail_above;
    if (change == TS_SLOWER && regressed) {
        self->lacks_rounds |= old->rounds < TS_FEWEST_ROUNDS || new->rounds < TS_FEWEST_ROUNDS;
        self->iters_differ |= old->iters != new->iters;
    }
    fprintf(file, "%-39s %-7s %6d %7d %5d", entry->benchmark, ts_backend_names[backend],
            entry->teams, entry->threads, entry->ldst);
    print_time(file, old);
    print_time(file, new);
    fprintf(file, both_timed ? " %+7.1f%%" : "         ", percent);
    fprintf(file, "  %s%s", ts_change_names[change], regressed ? ": REGRESSION" : "");
    ts_print_settings(file, entry);
    if ((change == TS_SLOWER || change == TS_FASTER) && old->iters != new->iters) {
        fprintf(file, "; iterations %d, now %d", old->iters, new->iters);
    }
    fputc('\n', file);
}

// A gate that could not look must not say that all is well.
static void close_gate(const comparison *self, const ts_summary *old, const ts_summary *new,
                       ts_verdict *verdict) {
    const size_t *counts = self->counts;
    const size_t judged =
        counts[TS_FASTER] + counts[TS_SLOWER] + counts[TS_SAME] + counts[TS_UNCLEAR];
    if (self->doubts != 0) {
        fprintf(stderr,
                "warning: more than %g%% slower, but too noisy to be sure: %zu; if the same cases "
                "stay unclear, the noise may be in %s, so make a new baseline\n",
                self->fail_above, self->doubts, old->source);
    }
    if (self->regressions != 0) {
        ts_reject(verdict, TS_FAILED,
                  "regressions: %zu (slower by more than %g%%, or no longer passing)%s%s",
                  self->regressions, self->fail_above,
                  self->lacks_rounds ? "; to rule out noise between processes, give both runs "
                                       "--rounds 7"
                                     : "",
                  self->iters_differ ? "; a time can depend on the iterations, so give the new run "
                                       "--baseline to keep them equal"
                                     : "");
    } else if (counts[TS_UNSOUND] != 0) {
        const ts_summary *spoilt = new->unsound != 0 ? new : old;
        ts_reject(verdict, TS_REFUSED, "unsound times cannot be judged: %zu; in %s, %s",
                  counts[TS_UNSOUND], spoilt->source, spoilt->first_unsound);
    } else if (!old->complete || !new->complete) {
        ts_reject(verdict, TS_REFUSED, "the run in %s did not end cleanly; run it again",
                  (old->complete ? new : old)->source);
    } else if (judged == 0 && counts[TS_HOLDS_LAUNCHES] != 0) {
        ts_reject(verdict, TS_REFUSED,
                  "every time holds launches, whose cost varies too much to be judged; raise "
                  "--iters, or choose other benchmarks");
    } else if (judged == 0) {
        ts_reject(verdict, TS_REFUSED, "no case has a time in both %s and %s", old->source,
                  new->source);
    }
}

static bool share_a_case(const ts_summary *old, const ts_summary *new) {
    for (size_t i = 0; i < new->count; i++) {
        if (ts_find_case(old, &new->cases[i]) != NULL) {
            return true;
        }
    }
    return false;
}

static const ts_cell *cell_like(const ts_summary *run, const ts_summary_case *like, int backend) {
    static const ts_cell absent;
    const ts_summary_case *twin = ts_find_case(run, like);
    return twin != NULL ? &twin->cells[backend] : &absent;
}

static void print_additions(FILE *file, const ts_summary *old, const ts_summary *new) {
    size_t added = 0, failed = 0;
    for (const ts_summary_case *entry = new->cases; entry < new->cases + new->count; entry++) {
        for (int backend = 0; backend < TS_BACKENDS; backend++) {
            const ts_cell *cell = &entry->cells[backend];
            if (ts_cell_ran(cell) && !ts_cell_ran(cell_like(old, entry, backend))) {
                added++;
                failed += cell->repetitions == 0;
            }
        }
    }
    if (added != 0) {
        fprintf(file, "only in %s: %zu, of which %zu did not pass\n", new->source, added, failed);
    }
}

void ts_compare(FILE *file, const ts_summary *old, const ts_summary *new, double fail_above,
                ts_verdict *verdict) {
    warn_of_differences(old, new);
    if (!share_a_case(old, new)) {
        ts_reject(verdict, TS_REFUSED,
                  "%s and %s have no case in common; give both runs the same benchmarks, --teams, "
                  "--threads, --ldst, --objects and --scope",
                  old->source, new->source);
        return;
    }
    comparison self = {.file = file, .fail_above = fail_above};
    fprintf(file, "%-39s %-7s %6s %7s %5s %9s %9s %8s\n", "benchmark", "backend", "teams",
            "threads", "ldst", "old ns", "new ns", "change");
    for (const ts_summary_case *entry = old->cases; entry < old->cases + old->count; entry++) {
        for (int backend = 0; backend < TS_BACKENDS; backend++) {
            if (ts_cell_ran(&entry->cells[backend])) {
                compare_cell(&self, entry, backend, cell_like(new, entry, backend));
            }
        }
    }
    fputc('\n', file);
    for (int change = 0; change < TS_CHANGES; change++) {
        if (self.counts[change] != 0) {
            fprintf(file, "%s: %zu\n", ts_change_names[change], self.counts[change]);
        }
    }
    print_additions(file, old, new);
    if (fail_above >= 0) {
        close_gate(&self, old, new, verdict);
    }
}
