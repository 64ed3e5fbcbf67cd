// The report: one page that needs no script and no network.
#include <stdlib.h>
#include <string.h>

#include "answers.h"
#include "causes.h"
#include "family_section.h"
#include "markup.h"

static void write_alert(FILE *file, const ts_summary *summary, const char *markup) {
    ts_escape_between(file, "<p class=\"alert\"><b>", ts_run_name(summary), "</b> ");
    fputs(markup, file);
}

static void write_alerts(FILE *file, const ts_summary *summary) {
    if (!summary->is_gpu) {
        write_alert(
            file, summary,
            "ran on CPU threads, not on a GPU. Its times say nothing about GPU overheads.\n");
    }
    if (!summary->complete) {
        write_alert(file, summary, "did not end cleanly.\n");
    }
    if (summary->failures != 0) {
        write_alert(file, summary, "has cases that <a href=\"#failures\">did not pass</a>");
        fprintf(file, ": %zu.\n", summary->failures);
    }
    if (summary->unsound != 0) {
        write_alert(file, summary, "has unsound times, which the summary leaves out");
        fprintf(file, ": %zu. The first because ", summary->unsound);
        ts_escape_between(file, "", summary->first_unsound, ".\n");
    }
    if (summary->with_launch != 0) {
        write_alert(file, summary,
                    "has times too short to tell from the launch, which the summary leaves out");
        fprintf(file, ": %zu. Raise <code>--iters</code>.\n", summary->with_launch);
    }
}

// Of several runs, the last is open.
static void write_headline(FILE *file, const ts_runs *runs, const ts_answers *answers) {
    fputs("<section id=\"headline\">\n", file);
    for (size_t run = 0; run < runs->count; run++) {
        write_alerts(file, &runs->summaries[run]);
    }
    for (size_t run = 0; run < runs->count; run++) {
        const ts_summary *summary = &runs->summaries[run];
        fputs(run + 1 == runs->count ? "<details open>" : "<details>", file);
        ts_escape_between(file, "<summary><b>", ts_run_name(summary), "</b> on ");
        ts_escape(file, summary->device);
        fprintf(file, ", %zu cases", summary->count);
        for (int backend = TS_HIP + 1; backend < TS_BACKENDS; backend++) {
            const ts_mean mean = answers[run].overall.ratios[backend];
            if (mean.count != 0) {
                fprintf(file, "; %s takes <b>%.2f&times;</b> hip's time", ts_backend_names[backend],
                        ts_mean_of(mean));
            }
        }
        fputs("</summary>\n", file);
        ts_write_answers(file, summary, &answers[run]);
        fputs("</details>\n", file);
    }
    fputs("</section>\n", file);
}

static void write_cause(FILE *file, const ts_summary *summary, const ts_cause *cause) {
    const ts_cell *cell = &cause->entry->cells[cause->backend];
    ts_escape_between(file, "<li><b>", cause->entry->benchmark, "</b>");
    fprintf(file, " on %s", ts_backend_names[cause->backend]);
    if (cause->count > 1) {
        fprintf(file, ", and %zu more like it", cause->count - 1);
    }
    ts_escape_between(file, ", in ", ts_run_name(summary), ": ");
    ts_escape(file, cell->failure);
    ts_escape_between(file, "<br><code>", cell->command, "</code>\n");
}

static void write_failures(FILE *file, const ts_runs *runs) {
    const char *opening = "<h2 id=\"failures\">Failures</h2><ul>\n";
    for (size_t run = 0; run < runs->count; run++) {
        size_t count = 0;
        ts_cause *causes = ts_find_causes(&runs->summaries[run], &count);
        for (size_t i = 0; i < count; i++) {
            fputs(opening, file);
            opening = "";
            write_cause(file, &runs->summaries[run], &causes[i]);
        }
        free(causes);
    }
    fputs(*opening == '\0' ? "</ul>\n" : "", file);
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
            ts_escape(file, *word == '\'' ? "'\\''" : letter);
        }
        fputs(is_plain ? " " : "' ", file);
    }
}

static void write_machine(FILE *file, const ts_summary *summary) {
    ts_escape_between(file, "<h3>", ts_run_name(summary),
                      "</h3><div class=\"scrolls\"><table class=\"words\">\n");
    ts_escape_between(file, "<tr><th>Device<td>", summary->device, " (");
    ts_escape(file, summary->arch);
    fprintf(file, ", %d CUs)\n", summary->cus);
    ts_escape_between(file, "<tr><th>Run<td>on ", summary->host, " at ");
    ts_escape(file, summary->date);
    ts_escape_between(file, ", with teamsync ", summary->version, "\n<tr><th>Command<td><code>");
    write_command(file, summary->command);
    fputs("</code>\n", file);
    for (int backend = 0; backend < TS_BACKENDS; backend++) {
        if (summary->used[backend]) {
            fprintf(file, "<tr><th>%s<td>", ts_backend_names[backend]);
            ts_escape(file, ts_backend_fact(summary, backend, "compiler"));
            ts_escape_between(file, ", <code>", ts_backend_fact(summary, backend, "flags"),
                              "</code>; runtime ");
            ts_escape(file, ts_backend_fact(summary, backend, "runtime"));
            ts_escape_between(file, summary->is_gpu ? "; driver " : "",
                              ts_backend_fact(summary, backend, "driver"), "\n");
        }
    }
    fputs("</table></div>\n", file);
}

void ts_write_html(FILE *file, const void *content) {
    const ts_runs *runs = content;
    const ts_points points = ts_sorted_points(runs->summaries, runs->count);
    ts_answers answers[TS_MOST_RUNS];
    for (size_t run = 0; run < runs->count; run++) {
        answers[run] = ts_find_answers(&runs->summaries[run]);
    }
    ts_begin_page(file, "teamsync report");
    write_headline(file, runs, answers);
    fputs("<nav>", file);
    for (ts_points rest = points, family; ts_take_group(&rest, TS_BY_FAMILY, &family);) {
        ts_write_family_link(file, family.first->entry->family);
        fputc(' ', file);
    }
    fputs("<a href=\"#machines\">machines</a></nav>\n"
          "<p><small>In the charts, a dot is the median of its repetitions, without the launch. A "
          "hollow one is unsound or includes the launch. Gaps separate kinds of work. "
          "<i>Peers</i> are the vendors' primitives, published algorithms, or launches in place of "
          "a primitive.</small></p>\n",
          file);
    write_failures(file, runs);
    ts_write_family_sections(file, runs, answers, points);
    fputs("<h2 id=\"machines\">Machines and commands</h2>\n", file);
    for (size_t run = 0; run < runs->count; run++) {
        write_machine(file, &runs->summaries[run]);
        ts_free_answers(&answers[run]);
    }
    ts_end_page(file);
    free(points.first);
}
