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

static void draw(ts_child *child, const ts_case *asked, const ts_outputs *outputs,
                 ts_verdict *verdict) {
    const ts_options *options = child->options;
    const uint64_t hz = child->greeting.device.clock_hz;
    if (hz == 0) {
        ts_reject(verdict, TS_REFUSED, "this runtime does not give the rate of the GPU's clock");
        return;
    }
    const size_t bytes = sizeof(uint64_t) * TS_TRACE_EVENTS * asked->teams * asked->iters;
    uint64_t *times = ts_allocate(bytes, 1);
    *verdict = ts_ask_child(child, asked).verdict;
    if (verdict->status == TS_PASSED &&
        ts_receive_from_child(child, times, bytes, options->timeout_s, verdict)) {
        ticks_to_ns(times, bytes / sizeof *times, hz);
        char title[256];
        snprintf(title, sizeof title, "%s on %s, %s", asked->benchmark, child->name,
                 child->greeting.device.name);
        const ts_timeline timeline = {title, asked->teams, asked->iters, times};
        ts_print_timeline(outputs->terminal, &timeline);
        ts_write_output(&outputs->formats[TS_HTML], ts_write_timeline_page, &timeline, verdict);
    }
    free(times);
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
    // With no choice of backend, only the first is drawn.
    for (size_t i = 0;
         verdict->status == TS_PASSED && i < (options->backends_chosen ? backends.count : 1); i++) {
        draw(&backends.children[i], &asked, &outputs, verdict);
    }
    ts_stop_backends(&backends, verdict);
}
