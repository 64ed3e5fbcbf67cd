#include "family_section.h"

#include <string.h>

#include "chart.h"
#include "markup.h"

static ts_line line_of(const ts_runs *runs, ts_points points, int backend, const char *name,
                       size_t colour) {
    const ts_summary *summary = points.first->summary;
    const char *run = runs->count == 1 ? NULL : ts_run_name(summary);
    return (ts_line){points, backend, name, run, colour, (size_t)(summary - runs->summaries)};
}

static void draw_backends(FILE *file, const ts_runs *runs, ts_points benchmark) {
    const char *title = benchmark.first->entry->benchmark;
    ts_line lines[TS_MOST_RUNS * TS_BACKENDS];
    size_t count = 0;
    for (ts_points run; ts_take_group(&benchmark, TS_BY_RUN, &run);) {
        // There are four kinds of dash, so later runs take other colours.
        const size_t first_colour =
            TS_BACKENDS * (size_t)((run.first->summary - runs->summaries) / 4);
        for (int backend = 0; backend < TS_BACKENDS; backend++) {
            lines[count++] = line_of(runs, run, backend, ts_backend_names[backend],
                                     first_colour + (size_t)backend);
        }
    }
    ts_draw_lines(file, title, lines, count, false);
}

// Rivals against each other on one backend, if there are colours enough.
static void draw_rivals(FILE *file, const ts_runs *runs, ts_points rivals) {
    const ts_summary_case *first = rivals.first->entry;
    int backend = 0;
    while (!ts_cell_ran(&first->cells[backend])) {
        backend++;
    }
    ts_line lines[TS_MOST_RUNS * TS_COLOURS];
    size_t count = 0;
    size_t colours = 0;
    for (ts_points benchmark;
         colours < TS_COLOURS && ts_take_group(&rivals, TS_BY_BENCHMARK, &benchmark); colours++) {
        for (ts_points run; ts_take_group(&benchmark, TS_BY_RUN, &run);) {
            lines[count++] = line_of(runs, run, backend, run.first->entry->benchmark, colours);
        }
    }
    if (colours > 1 && rivals.first == rivals.end && first->first_rival != TS_NO_RIVALS) {
        const ts_text title = ts_text_of("The %s family on %s", ts_family_name(first->row->family),
                                         ts_backend_names[backend]);
        ts_draw_lines(file, title.text, lines, count, true);
    }
}

static void write_line_charts(FILE *file, const ts_runs *runs, ts_points family) {
    const unsigned same_work = TS_BY_RIVALS | TS_BY_SETTINGS;
    fputs("<details><summary>Each benchmark against its teams; a bar spans the repetitions"
          "</summary><div>\n",
          file);
    for (ts_points rest = family, rivals; ts_take_group(&rest, same_work, &rivals);) {
        draw_rivals(file, runs, rivals);
    }
    fputs("</div><div>", file);
    for (ts_points one; ts_take_group(&family, same_work | TS_BY_BENCHMARK, &one);) {
        draw_backends(file, runs, one);
    }
    fputs("</div></details>\n", file);
}

static void write_cell(FILE *file, const ts_summary_case *entry, const ts_cell *cell) {
    if (cell->repetitions == 0) {
        fprintf(file, "<td>%s", cell->failure == NULL ? "" : cell->refused ? "refused" : "failed");
        return;
    }
    fprintf(file, "<td>%s%s", ts_format_figure(entry, cell->time.median).text, ts_cell_mark(cell));
    if (cell->repetitions > 1) {
        fprintf(file, " <small>&plusmn;%.0f%%</small>", 100 * cell->time.noise);
    }
}

static void write_numbers(FILE *file, ts_points family) {
    fputs(
        "<details><summary>The numbers, and their noise</summary><div class=\"scrolls\">\n"
        "<table "
        "class=\"numbers\"><tr><th>Benchmark<th>Run<th>Scope<th>Teams<th>Threads<th>ldst<th>Objects"
        "<th>hip<th>omp<th>ompx<th>omp / hip<th>ompx / hip\n",
        file);
    for (const ts_point *point = family.first; point < family.end; point++) {
        const ts_summary_case *entry = point->entry;
        ts_escape_between(file, "<tr><td>", entry->benchmark, ts_launch_note(entry));
        ts_escape_between(file, "<td>", ts_run_name(point->summary), "<td>");
        fprintf(file, "%s<td>%d<td>%d<td>%d", entry->scope, entry->teams, entry->threads,
                entry->ldst);
        fprintf(file, entry->objects != 0 ? "<td>%d" : "<td>", entry->objects);
        for (int backend = 0; backend < TS_BACKENDS; backend++) {
            write_cell(file, entry, &entry->cells[backend]);
        }
        for (int backend = TS_HIP + 1; backend < TS_BACKENDS; backend++) {
            fprintf(file, "<td>%s", ts_format_ratio(ts_ratio_to_hip(entry, backend)).text);
        }
        fputc('\n', file);
    }
    fputs("</table></div></details>\n", file);
}

// Winners come in the order of the families. Returns the first of a later family.
static const ts_winner *write_winners(FILE *file, const ts_runs *runs, size_t run,
                                      const ts_answers *answers, const ts_winner *first,
                                      const char *family) {
    const ts_winner *end = first;
    while (end < answers->winners + answers->winner_count &&
           strcmp(end->fastest->family, family) == 0) {
        end++;
    }
    if (end != first) {
        fputs("<details><summary>The fastest at each size", file);
        if (runs->count > 1) {
            ts_escape_between(file, ", in ", ts_run_name(&runs->summaries[run]), "");
        }
        fputs("</summary>", file);
        ts_write_winners(file, &runs->summaries[run], first, end, false);
        fputs("</details>\n", file);
    }
    return end;
}

void ts_write_family_sections(FILE *file, const ts_runs *runs, const ts_answers *answers,
                              ts_points points) {
    const ts_winner *next[TS_MOST_RUNS] = {NULL};
    for (size_t run = 0; run < runs->count; run++) {
        next[run] = answers[run].winners;
    }
    for (ts_points family; ts_take_group(&points, TS_BY_FAMILY, &family);) {
        const char *name = family.first->entry->family;
        ts_escape_between(file, "<h2 id=\"family-", name, "\">");
        ts_escape_between(file, "", name, "</h2>\n");
        ts_draw_family(file, family, runs->count > 1);
        for (size_t run = 0; run < runs->count; run++) {
            next[run] = write_winners(file, runs, run, &answers[run], next[run], name);
        }
        write_line_charts(file, runs, family);
        write_numbers(file, family);
    }
}
