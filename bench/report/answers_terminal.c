// The summary that ends a terminal's output.
#include <string.h>

#include "answers.h"

enum { FAMILIES_ABREAST = 3 };

static int widen(int width, const char *text) {
    return (int)strlen(text) > width ? (int)strlen(text) : width;
}

static void print_doubts(FILE *file, const ts_summary *summary) {
    if (summary->failures != 0) {
        fprintf(file, "Did not pass: %zu, for the causes above.\n", summary->failures);
    }
    if (summary->unsound != 0) {
        fprintf(file, "UNSOUND, marked ! and left out here: %zu. The first because %s.\n",
                summary->unsound, summary->first_unsound);
    }
    if (summary->with_launch != 0) {
        fprintf(file,
                "Too short to tell from the launch, marked * and left out here: %zu. Raise "
                "--iters.\n",
                summary->with_launch);
    }
    if (!summary->complete) {
        fputs("The run did not end cleanly; these are the cases that had finished.\n", file);
    }
}

// Without an overhead, prints the heading.
static void print_overhead(FILE *file, const ts_answers *answers, const ts_overhead *overhead) {
    fprintf(file, "%-11s", overhead == NULL ? "family" : overhead->family);
    for (int backend = TS_HIP + 1; backend < TS_BACKENDS; backend++) {
        if (answers->overall.ratios[backend].count == 0) {
            continue;
        }
        if (overhead == NULL) {
            fprintf(file, " %4s/hip", ts_backend_names[backend]);
        } else {
            fprintf(file, " %8s", ts_format_ratio(ts_mean_of(overhead->ratios[backend])).text);
        }
    }
}

static void print_overheads(FILE *file, const ts_answers *answers) {
    for (int backend = TS_HIP + 1; backend < TS_BACKENDS; backend++) {
        const ts_mean mean = answers->overall.ratios[backend];
        if (mean.count != 0) {
            fprintf(file, "Geometric mean of %s/hip: %.2f (%zu cases, peers left out)\n",
                    ts_backend_names[backend], ts_mean_of(mean), mean.count);
        }
    }
    const size_t lines = (answers->family_count + FAMILIES_ABREAST - 1) / FAMILIES_ABREAST;
    for (size_t line = 0; answers->family_count > 1 && line <= lines; line++) {
        const size_t first = line == 0 ? 0 : line - 1;
        for (size_t i = first; i < answers->family_count; i += lines) {
            fputs(i != first ? "    " : line == 0 ? "\n" : "", file);
            print_overhead(file, answers, line == 0 ? NULL : &answers->families[i]);
        }
        fputc('\n', file);
    }
}

static void print_parts(FILE *file, const ts_summary *summary, const ts_answers *answers) {
    if (!ts_has_part(answers, TS_LAUNCH)) {
        return;
    }
    const ts_text title =
        answers->parts_size == NULL
            ? ts_text_of("cost")
            : ts_text_of("cost, at %s", ts_format_size(summary, answers->parts_size).text);
    const int width = widen((int)strlen(ts_part_names[TS_HAND_OFF]), title.text);
    fputc('\n', file);
    for (int part = -1; part < TS_PARTS; part++) {
        if (part >= 0 && !ts_has_part(answers, part)) {
            continue;
        }
        fprintf(file, "%-*s", width, part < 0 ? title.text : ts_part_names[part]);
        for (int backend = 0; backend < TS_BACKENDS; backend++) {
            if (summary->used[backend]) {
                fprintf(file, " %*s", backend == TS_HIP ? 10 : 18,
                        part < 0 ? ts_backend_names[backend]
                                 : ts_format_part(answers, part, backend).text);
            }
        }
        fputc('\n', file);
    }
    const ts_text sentence = ts_explain_parts(answers);
    fprintf(file, "%s%s", sentence.text, *sentence.text != '\0' ? "\n" : "");
}

static void print_winners(FILE *file, const ts_summary *summary, const ts_answers *answers) {
    const ts_winner *end = answers->winners + answers->winner_count;
    int size_width = 0;
    int name_width = (int)strlen("fastest");
    size_t shown = 0;
    for (const ts_winner *winner = answers->winners; winner < end; winner++) {
        if (winner->is_brief) {
            size_width = widen(size_width, ts_format_size(summary, winner->fastest).text);
            name_width = widen(name_width, winner->fastest->benchmark);
            shown++;
        }
    }
    if (shown != 0) {
        fprintf(file, "\n%-11s %-*s  %-*s  %-4s %9s  %s\n", "family", size_width, "at", name_width,
                "fastest", "on", "", "lead over the fastest peer");
    }
    for (const ts_winner *winner = answers->winners; winner < end; winner++) {
        const ts_summary_case *fastest = winner->fastest;
        if (!winner->is_brief) {
            continue;
        }
        fprintf(file, "%-11s %-*s  %-*s  %-4s %9s", fastest->family, size_width,
                ts_format_size(summary, fastest).text, name_width, fastest->benchmark,
                ts_backend_names[winner->backend],
                ts_format_figure(fastest, fastest->cells[winner->backend].time.median).text);
        if (winner->peer != NULL) {
            fprintf(file, "  %5.2fx %s%s", ts_lead(winner), winner->peer->benchmark,
                    ts_launch_note(winner->peer));
        }
        fputc('\n', file);
    }
    if (shown < answers->winner_count) {
        fprintf(file, "--html has %zu more, for other sizes and variants of the work.\n",
                answers->winner_count - shown);
    }
}

void ts_print_answers(FILE *file, const ts_summary *summary) {
    ts_answers answers = ts_find_answers(summary);
    fputs("\nSummary\n", file);
    print_doubts(file, summary);
    print_overheads(file, &answers);
    print_parts(file, summary, &answers);
    print_winners(file, summary, &answers);
    ts_free_answers(&answers);
}
