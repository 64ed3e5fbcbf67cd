// The table for a terminal.
#include <stdlib.h>
#include <string.h>

#include "answers.h"
#include "causes.h"
#include "formats.h"

typedef struct {
    FILE *file;
    const ts_summary *summary;
    int name_width;
    bool has_rates;
} table;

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
    fprintf(self->file, "Median ns per operation%s, and its noise",
            self->has_rates ? " or operations a second (/s)" : "");
    if (summary->count != 0 && !self->summary->threads_vary) {
        fprintf(self->file, "; %d threads a team", summary->cases->threads);
    }
    if (summary->count != 0 && !self->summary->ldst_varies) {
        fprintf(self->file, "; ldst %d", summary->cases->ldst);
    }
    fprintf(self->file, "\n\n%-*s %6s%s%s", self->name_width, "benchmark", "teams",
            self->summary->threads_vary ? " threads" : "",
            self->summary->ldst_varies ? "  ldst" : "");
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

static void print_time(FILE *file, const ts_summary_case *entry, const ts_cell *cell) {
    if (cell->repetitions == 0) {
        fprintf(file, " %9s     ",
                cell->failure == NULL ? "-"
                : cell->refused       ? "refused"
                                      : "FAILED");
        return;
    }
    const ts_text figure = ts_reads_as_rate(entry->family_index)
                               ? ts_format_figure(entry, cell->time.median)
                               : ts_format_number(cell->time.median);
    fprintf(file, " %9s%c", figure.text,
            cell->unsound != NULL   ? '!'
            : cell->includes_launch ? '*'
                                    : ' ');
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
            entry->digests_differ ? "DIGESTS DIFFER"
            : failed != NULL      ? (failed->refused ? "refused" : "FAILED")
            : compared            ? "passed, digests equal"
                                  : "passed");
    ts_print_settings(file, entry);
    fputs(ts_times_launches(entry->row) ? "; made of launches" : "", file);
    const char *separator = "; weak outcomes: ";
    for (const ts_cell *cell = entry->cells; cell < entry->cells + TS_BACKENDS; cell++) {
        if (cell->repetitions != 0 && cell->weak_outcomes >= 0) {
            fprintf(file, "%s%.0f", separator, cell->weak_outcomes);
            separator = ", ";
        }
    }
    fputc('\n', file);
}

static void print_case(const table *self, const ts_summary_case *entry) {
    fprintf(self->file, "%-*s %6d", self->name_width, entry->benchmark, entry->teams);
    if (self->summary->threads_vary) {
        fprintf(self->file, " %7d", entry->threads);
    }
    if (self->summary->ldst_varies) {
        fprintf(self->file, " %5d", entry->ldst);
    }
    for (int backend = 0; backend < TS_BACKENDS; backend++) {
        if (self->summary->used[backend]) {
            print_time(self->file, entry, &entry->cells[backend]);
        }
    }
    for (int backend = 0; backend < TS_BACKENDS; backend++) {
        if (has_ratio(self->summary, backend)) {
            fprintf(self->file, " %8s", ts_format_ratio(ts_ratio_to_hip(entry, backend)).text);
        }
    }
    print_check(self->file, entry);
}

static void print_causes(FILE *file, const ts_summary *summary) {
    size_t count = 0;
    ts_cause *causes = ts_find_causes(summary, &count);
    fputs(count != 0 ? "\n" : "", file);
    for (const ts_cause *cause = causes; cause < causes + count; cause++) {
        const ts_cell *cell = &cause->entry->cells[cause->backend];
        fprintf(file, "%s: %s on %s, %s%s: %s\n", cell->refused ? "Refused" : "FAILED",
                cause->entry->benchmark, ts_backend_names[cause->backend],
                ts_format_size(summary, cause->entry).text,
                cause->count > 1 ? ts_text_of(", and %zu more like it", cause->count - 1).text : "",
                cell->failure);
        if (!cell->refused) {
            fprintf(file, "    %s\n", cell->command);
        }
    }
    free(causes);
}

void ts_print_table(FILE *file, const ts_summary *summary) {
    table self = {.file = file, .summary = summary, .name_width = (int)strlen("benchmark")};
    for (const ts_summary_case *entry = summary->cases; entry < summary->cases + summary->count;
         entry++) {
        const int width = (int)strlen(entry->benchmark);
        self.name_width = width > self.name_width ? width : self.name_width;
        self.has_rates |= ts_reads_as_rate(entry->family_index);
    }
    print_heading(&self);
    for (size_t i = 0; i < summary->count; i++) {
        print_case(&self, &summary->cases[i]);
    }
    print_causes(file, summary);
    ts_print_answers(file, summary);
}
