// `teamsync trace`: one checked run of a lock, with the times at which each team asked and held it.
#include <stdlib.h>

#include "../report/memory.h"
#include "../report/outputs.h"
#include "../report/timeline.h"
#include "commands.h"
#include "backends.h"

enum { DEFAULT_TEAMS = 8, DEFAULT_ITERS = 5, MOST_SECTIONS = 4096 };

static const ts_row *choose_row(const ts_options *options, ts_verdict *verdict) {
    if (options->word_count != 1 || options->teams.count > 1 || options->threads.count > 1 ||
        options->ldst.count > 1) {
        ts_reject(
            verdict, TS_REFUSED,
            "trace takes one benchmark at one size, as in `teamsync trace spinMutex --teams 8`");
        return NULL;
    }
    const ts_row *row = ts_find_row(options->words[0]);
    if (row == NULL) {
        ts_reject_benchmark(options->words[0], verdict);
    } else if (row->family != TS_FAMILY_mutex && row->family != TS_FAMILY_semaphore) {
        ts_reject(verdict, TS_REFUSED, "trace draws mutexes and semaphores, and %s is neither",
                  row->name);
    }
    return verdict->status == TS_PASSED ? row : NULL;
}

static void ticks_to_ns(uint64_t *times, size_t count, uint64_t hz) {
    for (size_t i = 0; i < count; i++) {
        times[i] = times[i] / hz * TS_NS_PER_SECOND + times[i] % hz * TS_NS_PER_SECOND / hz;
    }
}

static bool record(ts_child *child, const ts_case *asked, ts_timeline *timeline,
                   ts_verdict *verdict) {
    const uint64_t hz = child->greeting.device.clock_hz;
    if (hz == 0) {
        return ts_reject(verdict, TS_REFUSED,
                         "this runtime does not give the rate of the GPU's clock");
    }
    const size_t count = (size_t)TS_TRACE_EVENTS * asked->teams * asked->iters;
    uint64_t *times = ts_allocate(count, sizeof *times);
    *timeline = (ts_timeline){.teams = asked->teams, .iters = asked->iters, .times = times};
    snprintf(timeline->title, sizeof timeline->title, "%s on %s, %s", asked->benchmark, child->name,
             child->greeting.device.name);
    *verdict = ts_ask_child(child, asked).verdict;
    if (verdict->status != TS_PASSED ||
        !ts_receive_from_child(child, times, count * sizeof *times, child->options->timeout_s,
                               verdict)) {
        return false;
    }
    ticks_to_ns(times, count, hz);
    return true;
}

// With no choice of backend, only the first is drawn.
static void draw(ts_backends *backends, const ts_case *asked, const ts_outputs *outputs,
                 ts_verdict *verdict) {
    const size_t count = backends->options->backends_chosen ? backends->count : 1;
    ts_timeline timelines[TS_BACKENDS + 1] = {0};
    for (size_t i = 0; i < count && record(&backends->children[i], asked, &timelines[i], verdict);
         i++) {
        ts_print_timeline(outputs->terminal, &timelines[i]);
    }
    if (verdict->status == TS_PASSED) {
        ts_write_output(&outputs->formats[TS_HTML], ts_write_timeline_page, timelines, verdict);
    }
    for (size_t i = 0; i < count; i++) {
        free(timelines[i].times);
    }
}

void ts_trace_command(ts_options *options, ts_verdict *verdict) {
    const ts_row *row = choose_row(options, verdict);
    ts_backends backends;
    ts_outputs outputs;
    if (row == NULL || !ts_plan_outputs(options->outputs, NULL, 0, &outputs, verdict) ||
        !ts_start_backends(options, &backends, verdict)) {
        return;
    }
    // The roll call makes the teams start together.
    ts_case asked = {.teams = DEFAULT_TEAMS,
                     .threads = options->threads.values[0],
                     .ldst = options->ldst.values[0],
                     .iters = options->iters != 0 ? options->iters : DEFAULT_ITERS,
                     .cus = backends.device.cus,
                     .flags = TS_TRACE | TS_RESIDENT};
    snprintf(asked.benchmark, sizeof asked.benchmark, "%s", row->name);
    if (options->teams.count != 0) {
        ts_resolve_teams(&backends, &options->teams, 0, &asked, verdict);
    }
    if ((uint64_t)asked.teams * asked.iters > MOST_SECTIONS) {
        ts_reject(verdict, TS_REFUSED, "a trace has at most %d sections; lower --teams or --iters",
                  MOST_SECTIONS);
    }
    if (verdict->status == TS_PASSED) {
        draw(&backends, &asked, &outputs, verdict);
    }
    ts_stop_backends(&backends, verdict);
}
