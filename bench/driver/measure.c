#include "measure.h"

#include <math.h>

#include "../report/statistics.h"

static const double sample_ns = 3e6;         // a hundred launches of the dearest kind
static const double slowest_sample_ns = 3e7; // so that one slow backend does not stall the sweep
static const double sampling_ns = 5e7;       // for each backend, once it has the fewest samples
static const double settled_error = 0.01;
enum { FEWEST_SAMPLES = 3, MOST_SAMPLES = 20 };

typedef struct {
    ts_child *child;
    ts_verdict verdict;
    uint64_t witness_digest;
    ts_result samples[TS_MOST_REPEATS];
} series;

typedef struct {
    series backends[TS_BACKENDS];
    size_t count;
    uint32_t samples;
} measurement;

static bool is_alive(const series *backend) {
    return backend->verdict.status == TS_PASSED;
}

// Each backend takes one turn, so that drift reaches them alike. False if none is left.
static bool take_turns(measurement *self, const ts_case *asked, uint32_t slot) {
    bool any_alive = false;
    bool agree = true;
    const ts_result *previous = NULL;
    for (series *backend = self->backends; backend < self->backends + self->count; backend++) {
        if (is_alive(backend)) {
            backend->samples[slot] = ts_ask_child(backend->child, asked);
            backend->verdict = backend->samples[slot].verdict;
        }
        if (is_alive(backend)) {
            any_alive = true;
            agree &= previous == NULL || previous->digest == backend->samples[slot].digest;
            previous = &backend->samples[slot];
        }
    }
    // Where teams are placed differs from launch to launch, and with it the right result.
    if (agree || asked->grouping == TS_ON_REAL_CU) {
        return any_alive;
    }
    for (size_t i = 0; i < self->count; i++) {
        ts_reject(&self->backends[i].verdict, TS_FAILED, "the backends' digests differ");
    }
    return false;
}

static bool witness(measurement *self, ts_case asked) {
    const uint32_t enough = ts_golden_of(ts_find_row(asked.benchmark))->witness_iters;
    asked.iters = asked.iters == 0 ? enough : tsi_min(asked.iters, enough);
    asked.flags = TS_WITNESS;
    const bool any_alive = take_turns(self, &asked, 0);
    for (size_t i = 0; i < self->count; i++) {
        self->backends[i].witness_digest = self->backends[i].samples[0].digest;
    }
    return any_alive;
}

// By how much the iterations should grow for the first samples to be long enough.
static double wanted_growth(const measurement *self) {
    double wanted = 0;
    double allowed = 256;
    for (const series *backend = self->backends; backend < self->backends + self->count;
         backend++) {
        if (is_alive(backend)) {
            const ts_result *sample = &backend->samples[0];
            const double net_ns = fmax((double)sample->ns - (double)sample->launch_ns, 1);
            wanted = fmax(wanted, fmax(sample_ns, 4 * (double)sample->launch_ns) / net_ns);
            allowed =
                fmin(allowed, fmax(slowest_sample_ns, 4 * (double)sample->launch_ns) / net_ns);
        }
    }
    return fmin(wanted, allowed);
}

// Takes the first sample, having chosen one iteration count for all backends.
static bool calibrate(measurement *self, ts_case *asked) {
    for (asked->iters = 2; take_turns(self, asked, 0);) {
        const double growth = wanted_growth(self);
        ts_case longer = *asked;
        longer.iters = (uint32_t)fmin(asked->iters * growth, TS_MOST_ITERS);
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

static bool has_settled(const measurement *self) {
    for (const series *backend = self->backends; backend < self->backends + self->count;
         backend++) {
        double times[MOST_SAMPLES];
        for (uint32_t i = 0; is_alive(backend) && i < self->samples; i++) {
            times[i] = ts_ns_per_operation(&backend->samples[i]);
        }
        if (is_alive(backend) && ts_spread_of(times, self->samples).error > settled_error) {
            return false;
        }
    }
    return true;
}

static bool needs_more(const measurement *self, uint32_t repeats, uint64_t start_ns) {
    if (repeats != 0) {
        return self->samples < repeats;
    }
    const bool has_time = (double)(ts_now_ns() - start_ns) < sampling_ns * (double)self->count;
    return self->samples < FEWEST_SAMPLES ||
           (self->samples < MOST_SAMPLES && has_time && !has_settled(self));
}

static void record_failure(const ts_backends *backends, const series *backend, const ts_case *asked,
                           json_t *results) {
    char device[16] = "cpu";
    if (backends->device.is_gpu) {
        snprintf(device, sizeof device, "%d",
                 backend->child->device < 0 ? 0 : backend->child->device);
    }
    ts_record_failure(results, asked, backend->child->name, device, &backend->verdict);
}

void ts_measure_case(ts_backends *backends, ts_case asked, json_t *results) {
    static measurement self; // too large for a small stack
    self.count = 0;
    for (ts_child *child = backends->children; child < backends->children + backends->count;
         child++) {
        if (ts_child_offers(child, ts_find_row(asked.benchmark), asked.grouping)) {
            self.backends[self.count].child = child;
            self.backends[self.count++].verdict = (ts_verdict){TS_PASSED, ""};
        }
    }
    const bool fixed_iters = asked.iters != 0;
    bool any_alive = witness(&self, asked) &&
                     (fixed_iters ? take_turns(&self, &asked, 0) : calibrate(&self, &asked));
    const uint64_t start_ns = ts_now_ns();
    for (self.samples = 1; any_alive && needs_more(&self, backends->options->repeats, start_ns);
         self.samples++) {
        asked.placing = self.samples;
        any_alive = take_turns(&self, &asked, self.samples);
    }
    for (size_t i = 0; i < self.count && ts_interrupting_signal() == 0; i++) {
        const series *backend = &self.backends[i];
        if (is_alive(backend)) {
            // A calibrated count differs from run to run, and equal arguments must give equal
            // digests.
            const uint64_t digest =
                fixed_iters ? backend->samples[0].digest : backend->witness_digest;
            ts_record_samples(results, &asked, backend->child->name, backend->samples, self.samples,
                              digest);
        } else {
            record_failure(backends, backend, &asked, results);
        }
    }
}
