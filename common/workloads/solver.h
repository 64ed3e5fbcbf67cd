// A real program on the reduction: conjugate gradient. A step has two halves, each of which ends in
// a sum over the grid. The new direction of a point's neighbours is computed again in place of
// being read, which saves a third barrier.
#pragma once

#include "frame.h"

enum { TS_SOLVER_POINTS = TS_SOLVER_SIDE * TS_SOLVER_SIDE };

TS_FN uint32_t ts_cell_of(uint32_t point) {
    return (point / TS_SOLVER_SIDE + 1) * TS_SOLVER_PITCH + 16 + point % TS_SOLVER_SIDE;
}

// Sets p = r + beta p and q = A p, and returns this thread's share of p q.
TS_FN double ts_apply_matrix(ts_team team, ts_system *system, uint32_t step, double beta) {
    const bool restarts = step % TS_SOLVER_STEPS == 0;
    const double *r = restarts ? system->b : system->r;
    const double *old = system->p[step % 2];
    double share = 0;
    beta = restarts ? 0 : beta;
    for (uint32_t n = team.id * team.size + team.lane; n < TS_SOLVER_POINTS;
         n += team.count * team.size) {
        const uint32_t at = ts_cell_of(n), up = at - TS_SOLVER_PITCH, down = at + TS_SOLVER_PITCH;
        const double p = r[at] + beta * old[at];
        const double q = 4 * p - (r[at - 1] + r[at + 1] + r[up] + r[down]) -
                         beta * (old[at - 1] + old[at + 1] + old[up] + old[down]);
        system->p[(step + 1) % 2][at] = p;
        system->q[at] = q;
        share += p * q;
    }
    return share;
}

// Moves x along p, updates r, and returns this thread's share of r r.
TS_FN double ts_move_along(ts_team team, ts_system *system, uint32_t step, double alpha) {
    const bool restarts = step % TS_SOLVER_STEPS == 0;
    double share = 0;
    for (uint32_t n = team.id * team.size + team.lane; n < TS_SOLVER_POINTS;
         n += team.count * team.size) {
        const uint32_t at = ts_cell_of(n);
        const double x = (restarts ? 0 : system->x[at]) + alpha * system->p[(step + 1) % 2][at];
        const double r = (restarts ? system->b : system->r)[at] - alpha * system->q[at];
        system->x[at] = x;
        system->r[at] = r;
        share += r * r;
    }
    return share;
}

// A barrier that gives every lane the sum of all shares. `episode` counts the calls.
typedef double ts_sum_call(ts_team team, ts_job job, double share, uint32_t episode);

TS_FN void ts_run_solver(ts_team team, ts_job job, ts_sum_call *sum) {
    ts_system *system = (ts_system *)job.data;
    const double b_squared = system->b_squared;
    double rr = 0;
    double beta = 0;
    for (uint32_t step = 0; step < job.iters; step++) {
        ts_jitter(team, job, step);
        rr = step % TS_SOLVER_STEPS == 0 ? b_squared : rr;
        const double pq = sum(team, job, ts_apply_matrix(team, system, step, beta), 2 * step);
        const double next =
            sum(team, job, ts_move_along(team, system, step, rr / pq), 2 * step + 1);
        beta = next / rr;
        rr = next;
    }
}

TS_FN double ts_sum_by_reduction(ts_team team, ts_job job, double share, uint32_t episode) {
    (void)episode;
    return ts_reduce_double(team, (ts_reduction *)job.state, TS_SUM, share);
}

TS_FN void ts_work_solver(ts_team team, ts_job job) {
    ts_run_solver(team, job, ts_sum_by_reduction);
}
