// The table for a terminal.
#include <string.h>

#include "formats.h"

typedef struct {
    FILE *file;
    const ts_summary *summary;
    int name_width;
    bool many_threads, many_ldst; // otherwise the heading gives the one value
} table;

int ts_decimals_for(double value) {
    int decimals = 0;
    for (double limit = 99.95; value < limit && decimals < 6; limit /= 10) {
        decimals++;
    }
    return decimals;
}

static bool has_ratio(const ts_summary *summary, int backend) {
    return backend != TS_HIP && summary->used[TS_HIP] && summary->used[backend];
}

static void print_heading(const table *self) {
    const ts_summary *summary = self->summary;
    if (summary->is_gpu) {
        fprintf(self->file, "%s (%s, %d CUs)\n", summary->device, summary->arch, summary->cus);
    } else {
        fprintf(self->file,
                "%s: CPU threads, not a GPU. These times say nothing about GPU overheads.\n",
                summary->device);
    }
    fputs("Median ns per operation, and its noise", self->file);
    if (summary->count != 0 && !self->many_threads) {
        fprintf(self->file, "; %d threads a team", summary->cases->threads);
    }
    if (summary->count != 0 && !self->many_ldst) {
        fprintf(self->file, "; ldst %d", summary->cases->ldst);
    }
    fprintf(self->file, "\n\n%-*s %6s%s%s", self->name_width, "benchmark", "teams",
            self->many_threads ? " threads" : "", self->many_ldst ? "  ldst" : "");
    for (int backend = 0; backend < TS_BACKENDS; backend++) {
        if (summary->used[backend]) {
            fprintf(self->file, " %9s     ", ts_backend_names[backend]);
        }
    }
    for (int backend = 0; backend < TS_BACKENDS; backend++) {
        if (has_ratio(summary, backend)) {
            fprintf(self->file, " %4s/hip", ts_backend_names[backend]);
        }
    }
    fputs("  check\n", self->file);
}

static void print_time(FILE *file, const ts_cell *cell) {
    if (cell->repetitions == 0) {
        fprintf(file, " %9s     ",
                cell->failure == NULL ? "-"
                : cell->refused       ? "refused"
                                      : "FAILED");
        return;
    }
    fprintf(file, " %9.*f%c", ts_decimals_for(cell->time.median), cell->time.median,
            cell->includes_launch ? '*' : ' ');
    if (cell->repetitions > 1) {
        fprintf(file, "%3.0f%%", 100 * cell->time.noise);
    } else {
        fputs("    ", file);
    }
}

void ts_print_settings(FILE *file, const ts_summary_case *entry) {
    if (entry->objects != 0) {
        fprintf(file, "; objects %d", entry->objects);
    }
    if (strcmp(entry->scope, "device") != 0) {
        fprintf(file, "; scope %s", entry->scope);
    }
}

static void print_check(FILE *file, const ts_summary_case *entry) {
    size_t passed = 0;
    const ts_cell *failed = NULL;
    for (const ts_cell *cell = entry->cells; cell < entry->cells + TS_BACKENDS; cell++) {
        passed += cell->repetitions != 0;
        failed = cell->failure != NULL && (failed == NULL || failed->refused) ? cell : failed;
    }
    const bool compared = passed > 1 && strcmp(entry->scope, "cu") != 0;
    fprintf(file, "  %s",
            failed != NULL ? (failed->refused ? "refused" : "FAILED")
            : compared     ? "passed, digests equal"
                           : "passed");
    ts_print_settings(file, entry);
    const char *separator = "; weak outcomes: ";
    for (const ts_cell *cell = entry->cells; cell < entry->cells + TS_BACKENDS; cell++) {
        if (cell->repetitions != 0 && cell->weak_outcomes >= 0) {
            fprintf(file, "%s%" JSON_INTEGER_FORMAT, separator, cell->weak_outcomes);
            separator = ", ";
        }
    }
    fputc('\n', file);
}

static void print_case(const table *self, const ts_summary_case *entry) {
    fprintf(self->file, "%-*s %6d", self->name_width, entry->benchmark, entry->teams);
    if (self->many_threads) {
        fprintf(self->file, " %7d", entry->threads);
    }
    if (self->many_ldst) {
        fprintf(self->file, " %5d", entry->ldst);
    }
    for (int backend = 0; backend < TS_BACKENDS; backend++) {
        if (self->summary->used[backend]) {
            print_time(self->file, &entry->cells[backend]);
        }
    }
    for (int backend = 0; backend < TS_BACKENDS; backend++) {
        const double ratio = ts_ratio_to_hip(entry, backend);
        if (has_ratio(self->summary, backend) && ratio > 0) {
            fprintf(self->file, " %8.2f", ratio);
        } else if (has_ratio(self->summary, backend)) {
            fprintf(self->file, " %8s", "-");
        }
    }
    print_check(self->file, entry);
}

static void print_totals(FILE *file, const ts_summary *summary) {
    fputc('\n', file);
    for (int backend = TS_HIP + 1; backend < TS_BACKENDS; backend++) {
        size_t cases = 0;
        const double mean = ts_mean_ratio(summary, backend, &cases);
        if (cases != 0) {
            fprintf(file, "Geometric mean of %s/hip: %.2f (%zu cases, peers left out)\n",
                    ts_backend_names[backend], mean, cases);
        }
    }
    for (int backend = 0; backend < TS_BACKENDS; backend++) {
        const double cost = ts_launch_cost(summary, backend);
        if (cost > 0) {
            fprintf(file, "Launch cost of %s: %.1f us, left out of the times without a *\n",
                    ts_backend_names[backend], cost / 1000);
        }
    }
}

static void print_notes(FILE *file, const ts_summary *summary) {
    bool any_short = false;
    for (const ts_summary_case *entry = summary->cases; entry < summary->cases + summary->count;
         entry++) {
        for (int backend = 0; backend < TS_BACKENDS; backend++) {
            const ts_cell *cell = &entry->cells[backend];
            any_short |= cell->includes_launch;
            if (cell->failure != NULL) {
                fprintf(file, "%s: %s on %s, %d teams: %s\n    %s\n",
                        cell->refused ? "Refused" : "FAILED", entry->benchmark,
                        ts_backend_names[backend], entry->teams, cell->failure, cell->command);
            }
        }
    }
    if (any_short) {
        fputs("* Too short to tell from the launch, which this time includes; raise --iters.\n",
              file);
    }
    if (!summary->complete) {
        fputs("The run did not end cleanly; these are the cases that had finished.\n", file);
    }
}

void ts_print_table(FILE *file, const ts_summary *summary) {
    table self = {.file = file, .summary = summary, .name_width = (int)strlen("benchmark")};
    for (const ts_summary_case *entry = summary->cases; entry < summary->cases + summary->count;
         entry++) {
        const int width = (int)strlen(entry->benchmark);
        self.name_width = width > self.name_width ? width : self.name_width;
        self.many_threads |= entry->threads != summary->cases->threads;
        self.many_ldst |= entry->ldst != summary->cases->ldst;
    }
    print_heading(&self);
    for (size_t i = 0; i < summary->count; i++) {
        print_case(&self, &summary->cases[i]);
    }
    print_totals(file, summary);
    print_notes(file, summary);
}
