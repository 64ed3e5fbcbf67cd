// `teamsync run`: every chosen benchmark at every chosen size.
#include <fnmatch.h>

#include "../report/outputs.h"
#include "../report/read.h"
#include "commands.h"
#include "rounds.h"

typedef struct {
    const ts_options *options;
    ts_backends *backends; // NULL until the backends run
    ts_outputs outputs;
    ts_rounds rounds;
    size_t total;
    ts_verdict *verdict;
} sweep;

typedef enum { PLANNING, RUNNING } sweep_pass;

static bool can_run(const sweep *self, const ts_row *row) {
    bool offered =
        self->backends == NULL && ts_kernel_of(row, self->options->grouping) != TS_NO_KERNEL;
    for (size_t i = 0; self->backends != NULL && i < self->backends->count; i++) {
        offered |= ts_child_offers(&self->backends->children[i], row, self->options->grouping);
    }
    return offered;
}

static bool is_chosen(const sweep *self, const ts_row *row) {
    bool named = self->options->word_count == 0;
    for (int i = 0; i < self->options->word_count; i++) {
        named |= fnmatch(self->options->words[i], row->name, 0) == 0;
    }
    return named && can_run(self, row);
}

static bool check_glob(const sweep *self, const char *glob) {
    bool matches = false;
    for (const ts_row *row = ts_catalogue; row < ts_catalogue + ts_catalogue_size; row++) {
        if (fnmatch(glob, row->name, 0) == 0) {
            matches = true;
            if (can_run(self, row)) {
                return true;
            }
        }
    }
    if (!matches) {
        return ts_reject_benchmark(glob, self->verdict);
    }
    return self->options->grouping == TS_ON_DEVICE
               ? ts_reject(self->verdict, TS_REFUSED,
                           "no chosen backend has '%s' on this device; the vendors' primitives "
                           "need hip on their GPU",
                           glob)
               : ts_reject(self->verdict, TS_REFUSED,
                           "--scope %s is for the Uniq mutexes and semaphores on hip and ompx, "
                           "which leaves nothing of '%s'",
                           ts_grouping_names[self->options->grouping], glob);
}

static bool check_globs(const sweep *self) {
    for (int i = 0; i < self->options->word_count; i++) {
        if (!check_glob(self, self->options->words[i])) {
            return false;
        }
    }
    return check_glob(self, "*");
}

static bool repeats_earlier(const uint32_t *values, uint32_t index) {
    for (uint32_t i = 0; i < index; i++) {
        if (values[i] == values[index]) {
            return true;
        }
    }
    return false;
}

static bool plan_case(sweep *self, const ts_case *asked) {
    ts_case least = *asked;
    least.iters = asked->iters == 0 ? 2 : asked->iters;
    ts_trial trial;
    ts_layout layout;
    self->total++;
    return ts_plan_case(&least, 1, &trial, &layout) ||
           ts_reject(self->verdict, TS_REFUSED, "%s", trial.verdict.reason);
}

static bool run_case(sweep *self, const ts_case *asked) {
    return ts_measure_first_round(&self->rounds, asked);
}

// Planning comes first and must be quick, so it takes `max` for one team.
static bool visit_team_counts(sweep *self, ts_case asked, sweep_pass pass) {
    const ts_axis *teams = &self->options->teams;
    uint32_t counts[TS_MOST_CHOICES];
    for (uint32_t choice = 0; choice < teams->count; choice++) {
        if (pass == PLANNING && teams->units[choice] == TS_AS_MANY_AS_FIT) {
            asked.teams = 1;
        } else if (!ts_resolve_teams(self->backends, teams, choice, &asked, self->verdict)) {
            return false;
        }
        counts[choice] = asked.teams;
        if (!repeats_earlier(counts, choice) &&
            !(pass == PLANNING ? plan_case : run_case)(self, &asked)) {
            return false;
        }
    }
    return true;
}

static bool visit_object_counts(sweep *self, ts_case asked, sweep_pass pass) {
    const ts_axis *objects = &self->options->objects;
    if (!ts_find_row(asked.benchmark)->has_objects) {
        return visit_team_counts(self, asked, pass);
    }
    for (uint32_t choice = 0; choice < objects->count; choice++) {
        asked.objects = objects->values[choice];
        if (!repeats_earlier(objects->values, choice) && !visit_team_counts(self, asked, pass)) {
            return false;
        }
    }
    return true;
}

static bool visit_cases(sweep *self, sweep_pass pass) {
    const ts_options *options = self->options;
    ts_case asked = {.iters = options->iters,
                     .cus = self->backends->device.cus,
                     .grouping = options->grouping,
                     .seed = options->seed};
    for (const ts_row *row = ts_catalogue; row < ts_catalogue + ts_catalogue_size; row++) {
        snprintf(asked.benchmark, sizeof asked.benchmark, "%s", row->name);
        for (uint32_t pair = 0;
             is_chosen(self, row) && pair < options->threads.count * options->ldst.count; pair++) {
            const uint32_t threads = pair / options->ldst.count;
            const uint32_t ldst = pair % options->ldst.count;
            asked.threads = options->threads.values[threads];
            asked.ldst = options->ldst.values[ldst];
            if (!repeats_earlier(options->threads.values, threads) &&
                !repeats_earlier(options->ldst.values, ldst) &&
                !visit_object_counts(self, asked, pass)) {
                return false;
            }
        }
    }
    return true;
}

static void choose_default_sizes(ts_options *options, bool is_gpu) {
    const ts_axis gpu_teams = {
        .count = 2, .values = {1, 4}, .units = {TS_TEAMS_PER_CU, TS_TEAMS_PER_CU}};
    const ts_axis cpu_teams = {.count = 1, .values = {2}, .units = {TS_TEAMS_PER_CU}};
    if (options->teams.count == 0) {
        options->teams = is_gpu ? gpu_teams : cpu_teams;
    }
}

static void publish(const sweep *self, json_t *results) {
    ts_runs runs = {.count = 1};
    ts_summary *summary = runs.summaries;
    if (ts_summarize(results, "this run", summary, self->verdict)) {
        if (summary->failures != 0) {
            ts_reject(self->verdict, summary->failures > summary->refusals ? TS_FAILED : TS_REFUSED,
                      "%zu did not pass; the first is %s: %s", summary->failures,
                      summary->first_failed, summary->first_reason);
        }
        ts_write_outputs(&self->outputs, &runs, self->verdict);
        ts_print_table(self->outputs.terminal, summary);
    }
    ts_free_summary(summary);
}

static void run_on_backends(sweep *self, const ts_summary *baseline) {
    if (!check_globs(self) || !visit_cases(self, PLANNING)) {
        ts_stop_backends(self->backends, self->verdict);
        return;
    }
    self->rounds = ts_begin_rounds(self->backends, baseline, self->total);
    const bool complete = visit_cases(self, RUNNING) && ts_measure_later_rounds(&self->rounds);
    publish(self, ts_end_rounds(&self->rounds, complete));
    const ts_verdict *ending = &self->rounds.ending;
    if (ending->status != TS_PASSED) {
        ts_reject(self->verdict, ending->status, "%s", ending->reason);
    }
}

void ts_run_command(ts_options *options, ts_verdict *verdict) {
    sweep self = {.options = options, .verdict = verdict};
    const bool has_baseline = options->baseline != NULL;
    ts_summary baseline = {0};
    ts_backends backends;
    if (check_globs(&self) &&
        (!has_baseline || ts_load_summary(options->baseline, &baseline, verdict)) &&
        ts_plan_outputs(options->outputs, &options->baseline, has_baseline, &self.outputs,
                        verdict) &&
        ts_start_backends(options, &backends, verdict)) {
        self.backends = &backends;
        choose_default_sizes(options, backends.device.is_gpu);
        run_on_backends(&self, has_baseline ? &baseline : NULL);
    }
    ts_free_summary(&baseline);
}
