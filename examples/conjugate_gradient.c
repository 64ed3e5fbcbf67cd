// Conjugate gradient for Poisson's equation on a square. Each step needs two sums over the whole
// grid, and a reduction is the barrier between its halves too.
#include <math.h>

#include <teamsync/omp/all.h>

#include "solver.h"

enum {
    MOST_SIDE = 256,
    PITCH = MOST_SIDE + 32,
    CELLS = (MOST_SIDE + 2) * PITCH,
    MOST_STEPS = 2000
};

// The grid has a border of zeroes. Step s reads the direction p[s % 2].
typedef struct {
    unsigned side;
    double x[CELLS], r[CELLS], q[CELLS], p[2][CELLS];
    double rr[MOST_STEPS + 1], pq[MOST_STEPS]; // in one region only rr[0] is used
    ts_roll roll;
    ts_reduction reduction;
} equation;

static unsigned cell_of(unsigned side, unsigned point) {
    return (point / side + 1) * PITCH + 16 + point % side;
}

// Sets p = r + beta p and q = A p, and returns p q. Computing the neighbours' p again saves a
// barrier.
static double new_direction(equation *e, unsigned at, int step, double beta) {
    const double *r = e->r, *old = e->p[step % 2];
    const double p = r[at] + beta * old[at];
    const double q = 4 * p - (r[at - 1] + r[at + 1] + r[at - PITCH] + r[at + PITCH]) -
                     beta * (old[at - 1] + old[at + 1] + old[at - PITCH] + old[at + PITCH]);
    e->p[(step + 1) % 2][at] = p;
    e->q[at] = q;
    return p * q;
}

// Moves x along p, and returns the square of the new residual.
static double move(equation *e, unsigned at, int step, double alpha) {
    const double x = e->x[at] + alpha * e->p[(step + 1) % 2][at], r = e->r[at] - alpha * e->q[at];
    e->x[at] = x;
    e->r[at] = r;
    return r * r;
}

TS_FN void solve(ts_team team, equation *e) {
    const unsigned side = e->side, first = team.id * team.size + team.lane,
                   stride = team.count * team.size;
    const double enough = 1e-20 * e->rr[0];
    double rr = e->rr[0], beta = 0;
    for (int step = 0; rr > enough; step++) { // every lane has the same rr, so all stop together
        double pq = 0, next = 0;
        for (unsigned point = first; point < side * side; point += stride) {
            pq += new_direction(e, cell_of(side, point), step, beta);
        }
        pq = ts_reduce_double(team, &e->reduction, TS_SUM, pq);
        for (unsigned point = first; point < side * side; point += stride) {
            next += move(e, cell_of(side, point), step, rr / pq);
        }
        next = ts_reduce_double(team, &e->reduction, TS_SUM, next);
        beta = next / rr;
        rr = next;
    }
}

static void in_one_region(void *problem) {
    equation *e = problem;
#pragma omp target teams num_teams(256) thread_limit(256)
    {
        ts_scratch scratch;
#pragma omp parallel
        {
            ts_team team = ts_team_here(&scratch);
            if (ts_roll_join(&team, &e->roll)) {
                solve(team, e);
            }
        }
    }
}

// ---- For comparison ----

static int steps_needed; // the regions are told, so that the host never waits for a sum

// One point's part in one half of a step, and the sum that it belongs to.
static double half_step(equation *e, unsigned point, int half) {
    const int step = half / 2;
    const unsigned at = cell_of(e->side, point);
    return half % 2 == 0 ? new_direction(e, at, step, step == 0 ? 0 : e->rr[step] / e->rr[step - 1])
                         : move(e, at, step, e->rr[step] / e->pq[step]);
}

static double *sum_of(equation *e, int half) {
    return half % 2 == 0 ? &e->pq[half / 2] : &e->rr[half / 2 + 1];
}

// An atomic for each team costs much less than a `reduction` across teams.
static void in_many_regions(void *problem) {
    equation *e = problem;
    const unsigned side = e->side;
    for (int half = 0; half < 2 * steps_needed; half++) {
#pragma omp target teams distribute num_teams(256) thread_limit(256) nowait depend(inout : *e)
        for (unsigned row = 0; row < side; row++) {
            double sum = 0;
#pragma omp parallel for reduction(+ : sum)
            for (unsigned point = row * side; point < (row + 1) * side; point++) {
                sum += half_step(e, point, half);
            }
#pragma omp atomic update
            *sum_of(e, half) += sum;
        }
    }
#pragma omp taskwait
}

static void serially(void *problem) {
    equation *e = problem;
    for (int half = 0; half < 2 * MOST_STEPS && e->rr[half / 2] > 1e-20 * e->rr[0]; half++) {
        double sum = 0;
        for (unsigned point = 0; point < e->side * e->side; point++) {
            sum += half_step(e, point, half);
        }
        *sum_of(e, half) = sum;
        steps_needed = half / 2 + 1;
    }
}

static long count_wrong(const void *solved, const void *serial) {
    const equation *a = solved, *b = serial;
    long wrong = 0;
    for (unsigned at = 0; at < CELLS; at++) {
        wrong += !(fabs(a->x[at] - b->x[at]) <= 1e-6 * fabs(b->x[at]));
    }
    return wrong;
}

int main(void) {
    static equation start; // x starts as 0, so r is the right-hand side
    start.side = on_gpu() ? MOST_SIDE : 8;
    for (unsigned point = 0; point < start.side * start.side; point++) {
        const double source = start.r[cell_of(start.side, point)] = 1 + random_below(100);
        start.rr[0] += source * source;
    }
    const int failed = compare("Conjugate gradient", &start, sizeof start, serially,
                               in_many_regions, in_one_region, count_wrong);
    printf("It took %d steps.\n", steps_needed);
    return failed;
}
