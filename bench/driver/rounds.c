#include "rounds.h"

#include <stdlib.h>
#include <unistd.h>

#include "../report/change.h"
#include "../report/memory.h"
#include "../report/read.h"

ts_rounds ts_begin_rounds(ts_backends *backends, const ts_summary *baseline, size_t planned) {
    const ts_options *options = backends->options;
    ts_rounds self = {.backends = backends,
                      .baseline = baseline,
                      .heading = ts_new_results(&backends->device, options->label, options->argv),
                      .planned = planned};
    for (size_t i = 0; i < backends->count; i++) {
        ts_record_backend(self.heading, backends->children[i].name,
                          &backends->children[i].greeting);
    }
    return self;
}

static void show_progress(const ts_rounds *self, uint32_t round, size_t index,
                          const ts_case *asked) {
    if (isatty(STDERR_FILENO)) {
        fputs("\r\033[K", stderr);
        if (self->backends->options->rounds > 1 || round > 0) {
            fprintf(stderr, "round %u ", round + 1);
        }
        fprintf(stderr, "[%zu/%zu] %s, %u teams", index + 1, self->planned, asked->benchmark,
                asked->teams);
    }
}

static const ts_summary_case *find_case(const ts_summary *summary, const ts_case *asked) {
    const ts_summary_case like = {.benchmark = asked->benchmark,
                                  .scope = ts_grouping_names[asked->grouping],
                                  .teams = (int)asked->teams,
                                  .threads = (int)asked->threads,
                                  .ldst = (int)asked->ldst,
                                  .objects = (int)asked->objects};
    return summary == NULL ? NULL : ts_find_case(summary, &like);
}

// The time of an operation can depend on how many there are, so a run repeats its baseline's count.
static uint32_t iters_of_baseline(const ts_rounds *self, const ts_case *asked) {
    const ts_summary_case *old = find_case(self->baseline, asked);
    for (int backend = 0; old != NULL && backend < TS_BACKENDS; backend++) {
        if (ts_is_comparable(&old->cells[backend])) {
            return tsi_min((uint32_t)old->cells[backend].iters, TS_MOST_ITERS);
        }
    }
    return 0;
}

bool ts_measure_first_round(ts_rounds *self, const ts_case *asked) {
    show_progress(self, 0, self->count, asked);
    self->measurements =
        ts_reallocate(self->measurements, (self->count + 1) * sizeof *self->measurements);
    self->measurements[self->count++] =
        ts_start_measurement(self->backends, *asked, iters_of_baseline(self, asked));
    return ts_interrupting_signal() == 0;
}

static json_t *document_of(const ts_rounds *self, size_t first, size_t count, bool complete) {
    json_t *results = json_deep_copy(self->heading);
    for (size_t i = first; i < first + count; i++) {
        ts_record_measurement(&self->measurements[i], results);
    }
    ts_record_completion(results, complete);
    return results;
}

// Whether `compare` would call it slower than the baseline on some backend.
static bool is_suspect(const ts_rounds *self, size_t index) {
    const ts_summary_case *old = find_case(self->baseline, &self->measurements[index].asked);
    if (old == NULL) {
        return false;
    }
    ts_summary alone;
    ts_verdict ignored = {TS_PASSED, ""};
    const bool is_read = ts_summarize(document_of(self, index, 1, true), "", &alone, &ignored);
    bool is_slower = false;
    for (int backend = 0; is_read && alone.count != 0 && backend < TS_BACKENDS; backend++) {
        is_slower |= ts_judge_change(old, backend, &alone.cases->cells[backend]) == TS_SLOWER;
    }
    ts_free_summary(&alone);
    return is_slower;
}

// Suspects get up to as many rounds again, since one round at the old speed clears them.
bool ts_measure_later_rounds(ts_rounds *self) {
    const uint32_t rounds = self->backends->options->rounds;
    bool any_measured = true;
    for (uint32_t round = 1; round < 2 * rounds && any_measured; round++) {
        any_measured = false;
        for (size_t i = 0; i < self->count && ts_interrupting_signal() == 0; i++) {
            ts_measurement *measurement = &self->measurements[i];
            if (round >= rounds && (measurement->rounds < round || !is_suspect(self, i))) {
                continue;
            }
            if (!any_measured) {
                ts_restart_backends(self->backends, &self->ending);
            }
            any_measured = true;
            show_progress(self, round, i, &measurement->asked);
            ts_measure_round(measurement);
        }
    }
    return ts_interrupting_signal() == 0;
}

static void warn_of_new_cases(const ts_rounds *self) {
    size_t absent = 0;
    for (size_t i = 0; self->baseline != NULL && i < self->count; i++) {
        absent += find_case(self->baseline, &self->measurements[i].asked) == NULL;
    }
    if (absent != 0) {
        fprintf(stderr, "warning: cases that '%s' does not have: %zu of %zu\n",
                self->backends->options->baseline, absent, self->count);
    }
}

json_t *ts_end_rounds(ts_rounds *self, bool complete) {
    if (isatty(STDERR_FILENO)) {
        fputs("\r\033[K", stderr);
    }
    warn_of_new_cases(self);
    // A sanitizer in front of a backend may object only as it ends.
    ts_stop_backends(self->backends, &self->ending);
    json_t *results =
        document_of(self, 0, self->count, complete && self->ending.status == TS_PASSED);
    for (size_t i = 0; i < self->count; i++) {
        ts_free_measurement(&self->measurements[i]);
    }
    free(self->measurements);
    json_decref(self->heading);
    return results;
}
