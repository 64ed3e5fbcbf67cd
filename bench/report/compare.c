#include "compare.h"

#include <math.h>
#include <string.h>

#include "formats.h"

typedef enum {
    FASTER,
    SLOWER,
    SAME,
    UNCLEAR,
    BROKEN,
    MISSING,
    FIXED,
    STILL_FAILING,
    FINDINGS
} finding;

static const char *const finding_names[FINDINGS] = {"faster",     "slower",           "same",
                                                    "unclear",    "no longer passes", "missing",
                                                    "passes now", "still fails"};

static const double same_within = 0.05;

// The median's relative error. Few repetitions can lie close by luck, so their range counts too,
// and fewer than three show nothing of the noise.
static double error_of(const ts_cell *cell) {
    const double range = (cell->most_ns - cell->least_ns) / cell->time.median;
    return fmax(fmax(cell->time.error, fmin(range, 0.2) / (double)cell->repetitions),
                cell->repetitions < 3 ? 0.06 : 0);
}

static finding judge(const ts_cell *old, const ts_cell *new) {
    if (new->repetitions == 0) {
        return new->failure == NULL ? MISSING : old->repetitions != 0 ? BROKEN : STILL_FAILING;
    }
    if (old->repetitions == 0) {
        return FIXED;
    }
    const double change = log(new->time.median / old->time.median);
    const double margin = 3 * hypot(error_of(old), error_of(new));
    if (fabs(change) > margin && fabs(change) > same_within / 2) {
        return change > 0 ? SLOWER : FASTER;
    }
    return fabs(change) + margin <= 2 * same_within ? SAME : UNCLEAR;
}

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
    if (cell->repetitions == 0) {
        fprintf(file, " %9s", "-");
    } else {
        fprintf(file, " %9.*f", ts_decimals_for(cell->time.median), cell->time.median);
    }
}

// Returns whether the case is a regression.
static bool print_case(FILE *file, const ts_summary_case *entry, int backend, const ts_cell *new,
                       finding found, double fail_above) {
    const ts_cell *old = &entry->cells[backend];
    const double percent = found <= UNCLEAR ? 100 * (new->time.median / old->time.median - 1) : 0;
    const bool lost = old->repetitions != 0 && new->repetitions == 0;
    const bool regressed = fail_above >= 0 && (lost || (found == SLOWER && percent > fail_above));
    fprintf(file, "%-39s %-7s %6d %7d %5d", entry->benchmark, ts_backend_names[backend],
            entry->teams, entry->threads, entry->ldst);
    print_time(file, old);
    print_time(file, new);
    fprintf(file, found <= UNCLEAR ? " %+7.1f%%" : "         ", percent);
    fprintf(file, "  %s%s", finding_names[found], regressed ? ": REGRESSION" : "");
    ts_print_settings(file, entry);
    fputc('\n', file);
    return regressed;
}

static size_t count_cases_beyond(const ts_summary *old, const ts_summary *new) {
    size_t added = 0;
    for (size_t i = 0; i < new->count; i++) {
        added += ts_find_case(old, &new->cases[i]) == NULL;
    }
    return added;
}

void ts_compare(FILE *file, const ts_summary *old, const ts_summary *new, double fail_above,
                ts_verdict *verdict) {
    warn_of_differences(old, new);
    const size_t added = count_cases_beyond(old, new);
    if (added == new->count) {
        ts_reject(verdict, TS_REFUSED,
                  "%s and %s have no case in common; give both runs the same --teams, --threads "
                  "and --ldst",
                  old->source, new->source);
        return;
    }
    size_t counts[FINDINGS] = {0};
    size_t regressions = 0;
    fprintf(file, "%-39s %-7s %6s %7s %5s %9s %9s %8s\n", "benchmark", "backend", "teams",
            "threads", "ldst", "old ns", "new ns", "change");
    for (const ts_summary_case *entry = old->cases; entry < old->cases + old->count; entry++) {
        static const ts_summary_case absent;
        const ts_summary_case *twin = ts_find_case(new, entry);
        for (int backend = 0; backend < TS_BACKENDS; backend++) {
            const ts_cell *now = &(twin != NULL ? twin : &absent)->cells[backend];
            if (ts_cell_ran(&entry->cells[backend])) {
                const finding found = judge(&entry->cells[backend], now);
                counts[found]++;
                regressions += print_case(file, entry, backend, now, found, fail_above);
            }
        }
    }
    fputc('\n', file);
    for (int found = 0; found < FINDINGS; found++) {
        if (counts[found] != 0) {
            fprintf(file, "%s: %zu\n", finding_names[found], counts[found]);
        }
    }
    if (added != 0) {
        fprintf(file, "only in %s: %zu\n", new->source, added);
    }
    if (regressions != 0) {
        ts_reject(verdict, TS_FAILED,
                  "regressions: %zu (slower by more than %g%%, or no longer passing)", regressions,
                  fail_above);
    }
}
