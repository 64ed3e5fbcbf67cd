// `teamsync report` and `teamsync compare`: result files in, no backend needed.
#include "../report/compare.h"
#include "../report/outputs.h"
#include "../report/read.h"
#include "commands.h"

static void free_runs(ts_runs *runs) {
    for (size_t i = 0; i < runs->count; i++) {
        ts_free_summary(&runs->summaries[i]);
    }
}

static bool load_runs(const ts_options *options, ts_runs *runs, ts_verdict *verdict) {
    for (runs->count = 0; runs->count < (size_t)options->word_count;) {
        const char *path = options->words[runs->count];
        if (!ts_load_summary(path, &runs->summaries[runs->count++], verdict)) {
            return false;
        }
    }
    return true;
}

void ts_report_command(ts_options *options, ts_verdict *verdict) {
    if (options->word_count < 1 || options->word_count > TS_MOST_RUNS) {
        ts_reject(verdict, TS_REFUSED,
                  "report takes 1 to %d files that `teamsync run --json` wrote", TS_MOST_RUNS);
        return;
    }
    ts_runs runs;
    ts_outputs outputs;
    if (load_runs(options, &runs, verdict) &&
        ts_plan_outputs(options->outputs, (const char *const *)options->words, runs.count, &outputs,
                        verdict)) {
        ts_write_outputs(&outputs, &runs, verdict);
        for (size_t i = 0; options->outputs[TS_CSV] == NULL && options->outputs[TS_HTML] == NULL &&
                           i < runs.count;
             i++) {
            fputs(i == 0 ? "" : "\n", stdout);
            ts_print_table(stdout, &runs.summaries[i]);
        }
    }
    free_runs(&runs);
}

void ts_compare_command(ts_options *options, ts_verdict *verdict) {
    if (options->word_count != 2) {
        ts_reject(verdict, TS_REFUSED, "compare takes two files, OLD.json and NEW.json");
        return;
    }
    ts_runs runs;
    if (load_runs(options, &runs, verdict)) {
        ts_compare(stdout, &runs.summaries[0], &runs.summaries[1], options->fail_above, verdict);
    }
    free_runs(&runs);
}
