// The summary that begins the page.
#include <math.h>

#include "answers.h"
#include "markup.h"
#include "scale.h"

static void write_bars(FILE *file, const ts_answers *answers, const ts_overhead *overhead,
                       const ts_scale *scale) {
    const double one = 100 * ts_place(scale, 1);
    fputs("<td><svg width=\"100%\" height=\"18\" aria-hidden=\"true\">", file);
    for (int backend = TS_HIP + 1; backend < TS_BACKENDS; backend++) {
        const ts_mean mean = overhead->ratios[backend];
        if (mean.count != 0) {
            const double end = 100 * ts_place(scale, ts_mean_of(mean));
            fprintf(file, "<rect x=\"%.2f%%\" y=\"%d\" width=\"%.2f%%\" height=\"7\" fill=\"%s\"/>",
                    fmin(one, end), 7 * backend - 5, fabs(end - one), ts_colours[backend]);
        }
    }
    fprintf(file, "<line x1=\"%.2f%%\" x2=\"%.2f%%\" y2=\"18\" stroke=\"#333\"/></svg>", one, one);
    for (int backend = TS_HIP + 1; backend < TS_BACKENDS; backend++) {
        if (answers->overall.ratios[backend].count != 0) {
            fprintf(file, "<td>%s", ts_format_ratio(ts_mean_of(overhead->ratios[backend])).text);
        }
    }
    fputc('\n', file);
}

static void write_overheads(FILE *file, const ts_answers *answers) {
    ts_scale scale = {.least = 1, .most = 1.1, .logarithmic = true};
    for (size_t i = 0; i < answers->family_count; i++) {
        for (int backend = TS_HIP + 1; backend < TS_BACKENDS; backend++) {
            const ts_mean mean = answers->families[i].ratios[backend];
            ts_include(&scale, mean.count != 0 ? ts_mean_of(mean) : 1);
        }
    }
    fputs("<h3>OpenMP's time over HIP's</h3><table class=\"bars\"><tr><th>Family<th>", file);
    for (int backend = TS_HIP + 1; backend < TS_BACKENDS; backend++) {
        if (answers->overall.ratios[backend].count != 0) {
            fputs("<th>", file);
            ts_write_backend_key(file, backend);
        }
    }
    fputs("\n<tr class=\"total\"><td>all", file);
    write_bars(file, answers, &answers->overall, &scale);
    for (size_t i = 0; i < answers->family_count; i++) {
        fputs("<tr><td>", file);
        ts_write_family_link(file, answers->families[i].family);
        write_bars(file, answers, &answers->families[i], &scale);
    }
    fputs("</table><p><small>Geometric means, without the peers, on a logarithmic scale. Right of "
          "the line, OpenMP is slower.</small></p>\n",
          file);
}

static void write_parts(FILE *file, const ts_summary *summary, const ts_answers *answers) {
    fprintf(file, "<h3>Where the time goes</h3><div class=\"scrolls\"><table><tr><th>%s",
            answers->parts_size == NULL ? "" : ts_format_size(summary, answers->parts_size).text);
    for (int backend = 0; backend < TS_BACKENDS; backend++) {
        if (summary->used[backend]) {
            fprintf(file, "<th>%s", ts_backend_names[backend]);
        }
    }
    for (int part = 0; part < TS_PARTS; part++) {
        if (!ts_has_part(answers, part)) {
            continue;
        }
        fprintf(file, "\n<tr><td>%s", ts_part_names[part]);
        for (int backend = 0; backend < TS_BACKENDS; backend++) {
            if (summary->used[backend]) {
                fprintf(file, "<td>%s", ts_format_part(answers, part, backend).text);
            }
        }
    }
    fprintf(file, "</table></div><p>%s</p>\n", ts_explain_parts(answers).text);
}

static void write_winner(FILE *file, const ts_summary *summary, const ts_winner *winner) {
    const ts_summary_case *fastest = winner->fastest;
    fprintf(file, "%s<td><b>", ts_format_size(summary, fastest).text);
    ts_escape(file, fastest->benchmark);
    fprintf(file, "</b> <small>%s</small><td>%s<td>", ts_backend_names[winner->backend],
            ts_format_figure(fastest, fastest->cells[winner->backend].time.median).text);
    if (winner->peer != NULL) {
        fprintf(file, "<b>%.2f&times;</b> <small>over ", ts_lead(winner));
        ts_escape(file, winner->peer->benchmark);
        fprintf(file, "%s</small>", ts_launch_note(winner->peer));
    }
    fputc('\n', file);
}

void ts_write_winners(FILE *file, const ts_summary *summary, const ts_winner *first,
                      const ts_winner *end, bool only_brief) {
    fputs("<div class=\"scrolls\"><table class=\"words winners\"><tr><th>At<th>Fastest<th><th>Lead "
          "over the fastest peer\n",
          file);
    for (const ts_winner *winner = first; winner < end; winner++) {
        if (only_brief && !winner->is_brief) {
            continue;
        }
        fputs("<tr><td>", file);
        if (only_brief) {
            ts_write_family_link(file, winner->fastest->family);
            fputs(", ", file);
        }
        write_winner(file, summary, winner);
    }
    fputs("</table></div>\n", file);
}

void ts_write_answers(FILE *file, const ts_summary *summary, const ts_answers *answers) {
    fputs("<div class=\"answers\"><div>", file);
    if (answers->family_count != 0) {
        write_overheads(file, answers);
    }
    if (ts_has_part(answers, TS_LAUNCH)) {
        write_parts(file, summary, answers);
    }
    fputs("</div><div>", file);
    if (answers->winner_count != 0) {
        fputs("<h3>Which primitive to use</h3>", file);
        ts_write_winners(file, summary, answers->winners, answers->winners + answers->winner_count,
                         true);
        fputs(
            "<p><small>Among benchmarks that do the same work. Below 1&times;, the peer is faster. "
            "Each family's section has every size and variant.</small></p>",
            file);
    }
    fputs("</div></div>\n", file);
}
