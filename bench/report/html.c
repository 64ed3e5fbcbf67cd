// The report: one page that needs no script and no network.
#include <string.h>

#include "chart.h"
#include "markup.h"

typedef bool case_match(const ts_summary_case *a, const ts_summary_case *b);

// Goes through the cases of all runs. Start it zeroed.
typedef struct {
    size_t run, next;
    const ts_summary *summary;
    const ts_summary_case *entry;
} cursor;

static bool advance(const ts_runs *runs, cursor *at) {
    for (; at->run < runs->count; at->run++, at->next = 0) {
        at->summary = &runs->summaries[at->run];
        if (at->next < at->summary->count) {
            at->entry = &at->summary->cases[at->next++];
            return true;
        }
    }
    return false;
}

static bool is_first_of_its_kind(const ts_runs *runs, const ts_summary_case *entry,
                                 case_match *matches) {
    cursor at = {0};
    while (advance(runs, &at) && !matches(at.entry, entry)) {
    }
    return at.entry == entry;
}

static bool same_family(const ts_summary_case *a, const ts_summary_case *b) {
    return strcmp(a->family, b->family) == 0;
}

static bool same_setting(const ts_summary_case *a, const ts_summary_case *b) {
    return a->threads == b->threads && a->ldst == b->ldst && a->objects == b->objects &&
           same_family(a, b) && strcmp(a->scope, b->scope) == 0;
}

static void write_headline_row(FILE *file, const ts_summary *summary) {
    ts_markup(file, "<tr><td>@<td>@", ts_run_name(summary), summary->device);
    fprintf(file, "<td>%zu<td>%zu", summary->count, summary->failures);
    for (int backend = TS_HIP + 1; backend < TS_BACKENDS; backend++) {
        size_t cases = 0;
        const double mean = ts_mean_ratio(summary, backend, &cases);
        ts_markup(file, cases == 0 ? "<td>&ndash;" : "<td><b>#&times;</b>", mean);
    }
    for (int backend = 0; backend < TS_BACKENDS; backend++) {
        const double cost = ts_launch_cost(summary, backend);
        ts_markup(file, cost == 0 ? "<td>&ndash;" : "<td># &micro;s", cost / 1000);
    }
}

static void write_headline(FILE *file, const ts_runs *runs) {
    for (const ts_summary *summary = runs->summaries; summary < runs->summaries + runs->count;
         summary++) {
        if (!summary->is_gpu) {
            ts_markup(file,
                      "<p class=\"alert\">@ ran on CPU threads, not on a GPU. Its times say "
                      "nothing about GPU overheads.</p>\n",
                      ts_run_name(summary));
        }
        if (!summary->complete) {
            ts_markup(file, "<p class=\"alert\">@ did not end cleanly.</p>\n",
                      ts_run_name(summary));
        }
    }
    fputs("<table id=\"headline\"><tr><th>Run<th>Device<th>Cases<th>Failures<th>omp / hip<th>ompx "
          "/ hip<th>hip launch<th>omp launch<th>ompx launch\n",
          file);
    for (size_t run = 0; run < runs->count; run++) {
        write_headline_row(file, &runs->summaries[run]);
    }
    fputs("</table>\n<p>Ratios are geometric means of time per operation, without the vendors' own "
          "primitives; above 1, OpenMP is slower. "
          "Times leave the launch out. A point is the median of its repetitions, and its bar spans "
          "them.</p>\n",
          file);
}

static void write_failures(FILE *file, const ts_runs *runs) {
    const char *opening = "<h2 id=\"failures\">Failures</h2><ul>\n";
    for (cursor at = {0}; advance(runs, &at);) {
        for (int backend = 0; backend < TS_BACKENDS; backend++) {
            const ts_cell *cell = &at.entry->cells[backend];
            if (cell->failure != NULL) {
                fputs(opening, file);
                opening = "";
                ts_markup(file, "<li><b>@</b> on @, in @: @<br><code>@</code>\n",
                          at.entry->benchmark, ts_backend_names[backend], ts_run_name(at.summary),
                          cell->failure, cell->command);
            }
        }
    }
    fputs(*opening == '\0' ? "</ul>\n" : "", file);
}

static void draw(FILE *file, const ts_runs *runs, const char *title, const ts_line_of_times *lines,
                 size_t count, bool wide) {
    const ts_summary_case *like = lines->like;
    const bool local = strcmp(like->scope, "device") != 0;
    char subtitle[256];
    snprintf(subtitle, sizeof subtitle, "%d threads, %s %d%s%s%s%s", like->threads,
             like->objects != 0 ? "objects" : "ldst",
             like->objects != 0 ? like->objects : like->ldst, local ? ", scope " : "",
             local ? like->scope : "", runs->count == 1 ? "; " : "",
             runs->count == 1 ? runs->summaries->device : "");
    ts_draw_chart(file, title, subtitle, lines, count, wide);
}

static void add_line(const ts_runs *runs, size_t run, ts_line_of_times line, ts_line_of_times *to) {
    line.summary = &runs->summaries[run];
    line.run = runs->count == 1 ? NULL : ts_run_name(line.summary);
    line.dash = run;
    *to = line;
}

static void draw_backends(FILE *file, const ts_runs *runs, const ts_summary_case *like) {
    ts_line_of_times lines[TS_MOST_RUNS * TS_BACKENDS] = {{.like = like}};
    size_t count = 0;
    for (size_t run = 0; run < runs->count; run++) {
        for (int backend = 0; backend < TS_BACKENDS; backend++) {
            add_line(runs, run,
                     (ts_line_of_times){.like = like,
                                        .backend = backend,
                                        .name = ts_backend_names[backend],
                                        .colour = (size_t)backend + TS_BACKENDS * (run / 4)},
                     &lines[count++]);
        }
    }
    draw(file, runs, like->benchmark, lines, count, false);
}

// A family's benchmarks against each other on one backend, if there are colours enough.
static void draw_rivals(FILE *file, const ts_runs *runs, const ts_summary_case *setting) {
    int backend = 0;
    while (!ts_cell_ran(&setting->cells[backend])) {
        backend++;
    }
    ts_line_of_times lines[TS_MOST_RUNS * TS_COLOURS] = {{.like = setting}};
    size_t rivals = 0;
    for (cursor at = {0}; advance(runs, &at);) {
        if (!same_setting(at.entry, setting) ||
            !is_first_of_its_kind(runs, at.entry, ts_same_series)) {
            continue;
        }
        if (rivals == TS_COLOURS) {
            return;
        }
        for (size_t run = 0; run < runs->count; run++) {
            add_line(runs, run,
                     (ts_line_of_times){.like = at.entry,
                                        .backend = backend,
                                        .name = at.entry->benchmark,
                                        .colour = rivals},
                     &lines[rivals * runs->count + run]);
        }
        rivals++;
    }
    char title[96];
    snprintf(title, sizeof title, "The %.40s family on %s", setting->family,
             ts_backend_names[backend]);
    if (rivals > 1) {
        draw(file, runs, title, lines, rivals * runs->count, true);
    }
}

static void write_cell(FILE *file, const ts_cell *cell) {
    if (cell->repetitions == 0) {
        ts_markup(file, "<td>@", cell->failure == NULL ? "" : cell->refused ? "refused" : "failed");
        return;
    }
    ts_markup(file, "<td>#@", cell->time.median, cell->includes_launch ? " (with launch)" : "");
    if (cell->repetitions > 1) {
        fprintf(file, " <small>&plusmn;%.0f%%</small>", 100 * cell->time.noise);
    }
}

static void write_numbers(FILE *file, const ts_runs *runs, const ts_summary_case *family) {
    fputs("<details><summary>The numbers: ns per operation, and noise</summary>\n"
          "<table><tr><th>Benchmark<th>Run<th>Scope<th>Teams<th>Threads<th>ldst<th>Objects<th>hip<"
          "th>omp<th>"
          "ompx<th>omp / hip<th>ompx / hip\n",
          file);
    for (cursor at = {0}; advance(runs, &at);) {
        const ts_summary_case *entry = at.entry;
        if (!same_family(entry, family)) {
            continue;
        }
        ts_markup(file, "<tr><td>@<td>@<td>@", entry->benchmark, ts_run_name(at.summary),
                  entry->scope);
        fprintf(file, "<td>%d<td>%d<td>%d", entry->teams, entry->threads, entry->ldst);
        fprintf(file, entry->objects != 0 ? "<td>%d" : "<td>", entry->objects);
        for (int backend = 0; backend < TS_BACKENDS; backend++) {
            write_cell(file, &entry->cells[backend]);
        }
        for (int backend = TS_HIP + 1; backend < TS_BACKENDS; backend++) {
            ts_markup(file, ts_ratio_to_hip(entry, backend) > 0 ? "<td>#" : "<td>",
                      ts_ratio_to_hip(entry, backend));
        }
        fputc('\n', file);
    }
    fputs("</table></details>\n", file);
}

static void write_family(FILE *file, const ts_runs *runs, const ts_summary_case *family) {
    ts_markup(file, "<h2 id=\"family-@\">@</h2>\n<div>", family->family, family->family);
    for (cursor at = {0}; advance(runs, &at);) {
        if (same_family(at.entry, family) && is_first_of_its_kind(runs, at.entry, same_setting)) {
            draw_rivals(file, runs, at.entry);
        }
    }
    fputs("</div><div>", file);
    for (cursor at = {0}; advance(runs, &at);) {
        if (same_family(at.entry, family) && is_first_of_its_kind(runs, at.entry, ts_same_series)) {
            draw_backends(file, runs, at.entry);
        }
    }
    fputs("</div>\n", file);
    write_numbers(file, runs, family);
}

// In a form that a shell reads back as the same words.
static void write_command(FILE *file, const json_t *words) {
    for (size_t i = 0; i < json_array_size(words); i++) {
        const char *word = json_string_value(json_array_get(words, i));
        word = word == NULL ? "" : word;
        const bool is_plain =
            *word != '\0' && word[strcspn(word, " \t\n!\"#$&'()*;<>?[\\]^`{|}~")] == '\0';
        fputs(is_plain ? "" : "'", file);
        for (; *word != '\0'; word++) {
            const char letter[] = {*word, '\0'};
            ts_markup(file, "@", *word == '\'' ? "'\\''" : letter);
        }
        fputs(is_plain ? " " : "' ", file);
    }
}

static void write_machine(FILE *file, const ts_summary *summary) {
    ts_markup(file, "<h3>@</h3><table class=\"words\">\n<tr><th>Device<td>@ (@",
              ts_run_name(summary), summary->device, summary->arch);
    fprintf(file, ", %d CUs)\n", summary->cus);
    ts_markup(file, "<tr><th>Run<td>on @ at @, with teamsync @\n<tr><th>Command<td><code>",
              summary->host, summary->date, summary->version);
    write_command(file, summary->command);
    fputs("</code>\n", file);
    for (int backend = 0; backend < TS_BACKENDS; backend++) {
        const char *name = ts_backend_names[backend];
        if (summary->used[backend]) {
            ts_markup(file, "<tr><th>@<td>@, <code>@</code>; runtime @@@\n", name,
                      ts_backend_fact(summary, backend, "compiler"),
                      ts_backend_fact(summary, backend, "flags"),
                      ts_backend_fact(summary, backend, "runtime"),
                      summary->is_gpu ? "; driver " : "",
                      ts_backend_fact(summary, backend, "driver"));
        }
    }
    fputs("</table>\n", file);
}

void ts_write_html(FILE *file, const void *content) {
    const ts_runs *runs = content;
    ts_begin_page(file, "teamsync report");
    write_headline(file, runs);
    fputs("<nav>", file);
    for (cursor at = {0}; advance(runs, &at);) {
        if (is_first_of_its_kind(runs, at.entry, same_family)) {
            ts_markup(file, "<a href=\"@family-@\">@</a> ", "#", at.entry->family,
                      at.entry->family);
        }
    }
    fputs("<a href=\"#machines\">machines</a></nav>\n", file);
    write_failures(file, runs);
    for (cursor at = {0}; advance(runs, &at);) {
        if (is_first_of_its_kind(runs, at.entry, same_family)) {
            write_family(file, runs, at.entry);
        }
    }
    fputs("<h2 id=\"machines\">Machines and commands</h2>\n", file);
    for (size_t run = 0; run < runs->count; run++) {
        write_machine(file, &runs->summaries[run]);
    }
    ts_end_page(file);
}
