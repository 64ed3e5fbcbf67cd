// Conjugate gradient, against the textbook's serial loop. Sums in another order round differently,
// so the results need only be close, and none is in the digest.
#include "golden.h"

#include <math.h>
#include <string.h>

#define FOR_EACH_POINT(at)                                                                         \
    for (size_t row_ = 1; row_ <= TS_SOLVER_SIDE; row_++)                                          \
        for (size_t at = row_ * TS_SOLVER_PITCH + 16, end_ = at + TS_SOLVER_SIDE; at < end_; at++)

// `extra` is the serial solver's system, which the workload does not know of.
static void plan_solver(ts_trial *trial) {
    trial->plan.state_bytes = sizeof(ts_reduction);
    trial->plan.data_bytes = trial->plan.extra_bytes = sizeof(ts_system);
    trial->plan.operations = trial->job.iters;
    trial->plan.launches = trial->job.flags & TS_RELAUNCH ? 2 * (uint64_t)trial->job.iters : 1;
}

static double dot(const double *a, const double *b) {
    double sum = 0;
    FOR_EACH_POINT (at) {
        sum += a[at] * b[at];
    }
    return sum;
}

static void solve_serially(ts_system *system, uint32_t steps) {
    double *x = system->x, *r = system->r, *p = system->p[0], *q = system->q;
    memcpy(r, system->b, sizeof system->b);
    memcpy(p, system->b, sizeof system->b);
    for (double rr = system->b_squared; steps != 0; steps--) {
        FOR_EACH_POINT (at) {
            q[at] = 4 * p[at] - p[at - 1] - p[at + 1] - p[at - TS_SOLVER_PITCH] -
                    p[at + TS_SOLVER_PITCH];
        }
        const double alpha = rr / dot(p, q), earlier = rr;
        FOR_EACH_POINT (at) {
            x[at] += alpha * p[at];
            r[at] -= alpha * q[at];
        }
        rr = dot(r, r);
        FOR_EACH_POINT (at) {
            p[at] = r[at] + rr / earlier * p[at];
        }
    }
}

static void prepare_solver(ts_trial *trial) {
    ts_system *system = (ts_system *)trial->job.data;
    uint64_t random = 1952;
    ts_prepare_zeroes(trial);
    FOR_EACH_POINT (at) {
        system->b[at] = ts_random_below(&random, 1000) / 1000.0;
    }
    system->b_squared = dot(system->b, system->b);
    memcpy(trial->job.extra, system, sizeof *system);
    solve_serially(trial->job.extra, (trial->job.iters - 1) % TS_SOLVER_STEPS + 1);
}

static void check_solver(ts_trial *trial) {
    const double *found = ((const ts_system *)trial->job.data)->x;
    const double *expected = ((const ts_system *)trial->job.extra)->x;
    for (size_t at = 0; at < TS_SOLVER_CELLS; at++) {
        if (!(fabs(found[at] - expected[at]) <= 1e-9 * (1 + fabs(expected[at])))) {
            ts_reject(&trial->verdict, TS_FAILED, "x[%zu] = %.12g, expected %.12g", at, found[at],
                      expected[at]);
        }
    }
}

const ts_golden ts_golden_solver = {
    .plan = plan_solver, .prepare = prepare_solver, .check = check_solver, .witness_iters = 3};
