#include "measure.h"

#include <math.h>
#include <stdlib.h>

#include "../report/memory.h"
#include "../report/statistics.h"

static const double sample_ns = 3e6;         // a hundred launches of the dearest kind
static const double slowest_sample_ns = 3e7; // so that one slow backend does not stall the sweep
static const double sampling_ns = 5e7;       // for each backend, once it has the fewest samples
static const double most_input_bytes = 64 << 20; // the host takes far longer than the GPU over more
static const double settled_error = 0.01;
enum { FEWEST_SAMPLES = 3, MOST_SAMPLES = 20 }; // of a round

static bool is_alive(const ts_series *backend) {
    return backend->verdict.status == TS_PASSED;
}

// An empty launch takes some tens of microseconds, and a little for each team. On a GPU that
// another program uses, it waits for a time slice of a millisecond or more.
static const char *why_unsound(const ts_device *device, const ts_case *asked,
                               const ts_result *result) {
    if (device->is_gpu && result->launch_ns > 500000 + 20 * (uint64_t)asked->teams) {
        return "an empty launch took over 0.5 ms, as on a GPU that is shared, profiled or emulated";
    }
    if (!device->is_gpu && result->lanes < tsi_min(asked->threads, TS_CPU_LANES)) {
        return "the runtime started too few threads for a team";
    }
    return NULL;
}

// Each backend takes one turn, so that drift reaches them alike. False if none is left.
static bool take_turns(ts_measurement *self, const ts_case *asked, uint32_t slot) {
    bool any_alive = false;
    bool agree = true;
    const ts_result *previous = NULL;
    for (ts_series *backend = self->series; backend < self->series + self->count; backend++) {
        if (!is_alive(backend)) {
            continue;
        }
        const ts_result result = ts_ask_child(backend->child, asked);
        backend->samples = ts_reallocate(backend->samples, (slot + 1) * sizeof *backend->samples);
        backend->samples[slot] =
            (ts_sample){result, self->rounds, why_unsound(&self->backends->device, asked, &result)};
        if (ts_interrupting_signal() != 0) {
            return false;
        }
        backend->verdict = result.verdict;
        if (is_alive(backend)) {
            any_alive = true;
            agree &= previous == NULL || previous->digest == result.digest;
            previous = &backend->samples[slot].result;
        }
    }
    // Where teams are placed differs from launch to launch, and with it the right result.
    if (agree || asked->grouping == TS_ON_REAL_CU) {
        return any_alive;
    }
    for (size_t i = 0; i < self->count; i++) {
        ts_reject(&self->series[i].verdict, TS_FAILED, "the backends' digests differ");
    }
    return false;
}

static bool witness(ts_measurement *self) {
    ts_case asked = self->asked;
    const uint32_t enough = ts_golden_of(ts_find_row(asked.benchmark))->witness_iters;
    asked.iters = asked.iters == 0 ? enough : tsi_min(asked.iters, enough);
    asked.flags = TS_WITNESS;
    const bool any_alive = take_turns(self, &asked, 0);
    for (size_t i = 0; any_alive && i < self->count; i++) {
        self->series[i].witness_digest = self->series[i].samples[0].result.digest;
    }
    return any_alive;
}

// By how much the iterations should grow for the first samples to be long enough.
static double wanted_growth(const ts_measurement *self) {
    double wanted = 0;
    double allowed = 256;
    for (const ts_series *backend = self->series; backend < self->series + self->count; backend++) {
        if (is_alive(backend)) {
            const ts_result *sample = &backend->samples[0].result;
            const double net_ns = fmax((double)sample->ns - (double)sample->launch_ns, 1);
            wanted = fmax(wanted, fmax(sample_ns, 4 * (double)sample->launch_ns) / net_ns);
            allowed =
                fmin(allowed, fmax(slowest_sample_ns, 4 * (double)sample->launch_ns) / net_ns);
        }
    }
    return fmin(wanted, allowed);
}

// Where iterations set the size of the input, how many keep it small enough.
static double affordable_iters(ts_case asked) {
    enum { FEW = 2, MORE = 34 };
    ts_trial trial;
    ts_layout few, more;
    asked.iters = FEW;
    ts_plan_case(&asked, 1, &trial, &few);
    asked.iters = MORE;
    ts_plan_case(&asked, 1, &trial, &more);
    const double bytes_each = ((double)more.total - (double)few.total) / (MORE - FEW);
    return bytes_each > 0 ? fmin(most_input_bytes / bytes_each, TS_MOST_ITERS)
                          : (double)TS_MOST_ITERS;
}

// Takes the first sample, having chosen one iteration count for all backends.
static bool calibrate(ts_measurement *self) {
    ts_case *asked = &self->asked;
    const double most_iters = affordable_iters(*asked);
    for (asked->iters = 2; take_turns(self, asked, 0);) {
        const double growth = wanted_growth(self);
        ts_case longer = *asked;
        longer.iters = (uint32_t)fmin(asked->iters * growth, most_iters);
        ts_trial trial;
        ts_layout layout;
        if (growth < 1.5 || longer.iters <= asked->iters ||
            !ts_plan_case(&longer, 1, &trial, &layout)) {
            return true;
        }
        *asked = longer;
    }
    return false;
}

static bool has_settled(const ts_measurement *self, uint32_t taken) {
    for (const ts_series *backend = self->series; backend < self->series + self->count; backend++) {
        double times[MOST_SAMPLES];
        for (uint32_t i = 0; is_alive(backend) && i < taken; i++) {
            times[i] = ts_ns_per_operation(&backend->samples[self->samples + i].result);
        }
        if (is_alive(backend) && ts_spread_of(times, taken).error > settled_error) {
            return false;
        }
    }
    return true;
}

static bool needs_more(const ts_measurement *self, uint32_t taken, uint64_t start_ns) {
    const uint32_t repeats = self->backends->options->repeats;
    if (repeats != 0) {
        return taken < repeats;
    }
    const bool has_time = (double)(ts_now_ns() - start_ns) < sampling_ns * (double)self->count;
    return taken < FEWEST_SAMPLES ||
           (taken < MOST_SAMPLES && has_time && !has_settled(self, taken));
}

static void finish_round(ts_measurement *self, uint32_t taken, bool any_alive) {
    for (const uint64_t start_ns = ts_now_ns(); any_alive && needs_more(self, taken, start_ns);
         taken++) {
        self->asked.placing = self->samples + taken;
        any_alive = take_turns(self, &self->asked, self->samples + taken);
    }
    if (ts_interrupting_signal() == 0) {
        self->samples += taken;
        self->rounds++;
    }
}

ts_measurement ts_start_measurement(ts_backends *backends, ts_case asked, uint32_t known_iters) {
    ts_measurement self = {.backends = backends, .asked = asked};
    for (ts_child *child = backends->children; child < backends->children + backends->count;
         child++) {
        if (ts_child_offers(child, ts_find_row(asked.benchmark), asked.grouping)) {
            self.series[self.count++].child = child;
        }
    }
    const bool any_alive = witness(&self);
    self.asked.iters = asked.iters != 0 ? asked.iters : known_iters;
    if (any_alive && self.asked.iters == 0) {
        finish_round(&self, 1, calibrate(&self));
    } else {
        finish_round(&self, 0, any_alive);
    }
    return self;
}

void ts_measure_round(ts_measurement *self) {
    finish_round(self, 0, true);
}

static void record_failure(const ts_measurement *self, const ts_series *backend, json_t *results) {
    char device[16] = "cpu";
    if (self->backends->device.is_gpu) {
        snprintf(device, sizeof device, "%d",
                 backend->child->device < 0 ? 0 : backend->child->device);
    }
    ts_record_failure(results, &self->asked, backend->child->name, device, &backend->verdict);
}

void ts_record_measurement(const ts_measurement *self, json_t *results) {
    for (size_t i = 0; i < self->count && self->rounds != 0; i++) {
        const ts_series *backend = &self->series[i];
        if (is_alive(backend)) {
            // A calibrated count differs from run to run, and equal arguments must give equal
            // digests.
            const uint64_t digest = self->backends->options->iters != 0
                                        ? backend->samples[0].result.digest
                                        : backend->witness_digest;
            ts_record_samples(results, &self->asked, backend->child->name, backend->samples,
                              self->samples, digest);
        } else {
            record_failure(self, backend, results);
        }
    }
}

void ts_free_measurement(ts_measurement *self) {
    for (size_t i = 0; i < self->count; i++) {
        free(self->series[i].samples);
    }
}
