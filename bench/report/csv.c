// A row for each case and backend, for spreadsheets.
#include <string.h>

#include "formats.h"

// Quoted, and behind an apostrophe where a spreadsheet would take it for a formula.
static void write_text(FILE *file, const char *text, char separator) {
    const char first = text[strspn(text, " ")];
    fputs(first != '\0' && strchr("=+-@\t\r\n", first) != NULL ? "\"'" : "\"", file);
    for (; *text != '\0'; text++) {
        if (*text == '"') {
            fputc('"', file);
        }
        fputc(*text, file);
    }
    fprintf(file, "\"%c", separator);
}

static void write_objects(FILE *file, const ts_summary_case *entry) {
    fprintf(file, entry->objects != 0 ? "%d," : ",", entry->objects);
}

static void write_row(FILE *file, const ts_summary *summary, const ts_summary_case *entry,
                      int backend) {
    const ts_cell *cell = &entry->cells[backend];
    const char *const texts[] = {
        ts_run_name(summary), summary->device, summary->is_gpu ? "GPU" : "CPU",
        entry->benchmark,     entry->family,   ts_backend_names[backend],
        entry->scope};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        write_text(file, texts[i], ',');
    }
    fprintf(file, "%d,%d,%d,", entry->teams, entry->threads, entry->ldst);
    if (cell->failure != NULL) {
        fprintf(file, "%s,,,,,,,,,,", cell->refused ? "refused" : "failed");
        write_text(file, cell->failure, ',');
        write_objects(file, entry);
        fputs(",\n", file);
        return;
    }
    fprintf(file, "passed,%.6g,%.2f,%.6g,%.6g,%zu,", cell->time.median, 100 * cell->time.noise,
            cell->time.least, cell->time.most, cell->repetitions);
    if (ts_ratio_to_hip(entry, backend) > 0) {
        fprintf(file, "%.4g", ts_ratio_to_hip(entry, backend));
    }
    fprintf(file, ",%.0f,%s,", cell->launch_ns,
            cell->includes_launch || ts_times_launches(entry->row) ? "true" : "false");
    write_text(file, cell->digest, ',');
    fputc(',', file);
    write_objects(file, entry);
    fprintf(file, "%.6g,", (double)TS_NS_PER_SECOND / cell->time.median);
    write_text(file, cell->unsound != NULL ? cell->unsound : "", '\n');
}

void ts_write_csv(FILE *file, const void *content) {
    const ts_runs *runs = content;
    fputs("run,device,kind,benchmark,family,backend,scope,teams,threads,ldst,status,median_ns,"
          "noise_percent,min_ns,max_ns,repetitions,ratio_to_hip,launch_ns,includes_launch,digest,"
          "reason,objects,operations_per_second,unsound\n",
          file);
    for (const ts_summary *summary = runs->summaries; summary < runs->summaries + runs->count;
         summary++) {
        for (const ts_summary_case *entry = summary->cases; entry < summary->cases + summary->count;
             entry++) {
            for (int backend = 0; backend < TS_BACKENDS; backend++) {
                if (ts_cell_ran(&entry->cells[backend])) {
                    write_row(file, summary, entry, backend);
                }
            }
        }
    }
}
