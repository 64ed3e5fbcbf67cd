// `teamsync report` and `teamsync compare`: result files in, no backend needed.
#include <sys/stat.h>

#include "../report/compare.h"
#include "../report/formats.h"
#include "commands.h"

static bool spares_the_input(const char *input, const char *const outputs[TS_FORMATS],
                             ts_verdict *verdict) {
    for (size_t format = 0; format < TS_FORMATS; format++) {
        struct stat read;
        struct stat written;
        if (outputs[format] != NULL && stat(input, &read) == 0 &&
            stat(outputs[format], &written) == 0 && S_ISREG(read.st_mode) &&
            read.st_dev == written.st_dev && read.st_ino == written.st_ino) {
            return ts_reject(verdict, TS_REFUSED,
                             "the report would replace '%s', which is its input; name another file",
                             input);
        }
    }
    return true;
}

static void free_runs(ts_runs *runs) {
    for (size_t i = 0; i < runs->count; i++) {
        ts_free_summary(&runs->summaries[i]);
    }
}

static bool load_runs(const ts_options *options, ts_runs *runs, ts_verdict *verdict) {
    for (runs->count = 0; runs->count < (size_t)options->word_count;) {
        const char *path = options->words[runs->count];
        if (!ts_load_summary(path, &runs->summaries[runs->count++], verdict) ||
            !spares_the_input(path, options->outputs, verdict)) {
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
    if (load_runs(options, &runs, verdict) && ts_check_outputs(options->outputs, verdict)) {
        ts_write_outputs(options->outputs, &runs, verdict);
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
