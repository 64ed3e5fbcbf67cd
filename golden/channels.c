// The stencil and the stream, against their serial loops. Both are linear, so one column is
// computed and the others are odd multiples of it.
#include "golden.h"

static uint64_t column_count(const ts_job *job) {
    return (uint64_t)job->threads * job->param / sizeof(ts_word);
}

static uint64_t row_count(const ts_job *job) {
    return (uint64_t)job->teams * TS_STRIP_ROWS;
}

// `extra` is the serial column, which the workload does not know of.
static void plan_stencil(ts_trial *trial) {
    const ts_job *job = &trial->job;
    const uint64_t channels = TS_CHANNELS_BYTES(2 * (uint64_t)job->teams, job->threads, job->param);
    trial->plan.state_bytes = channels > sizeof(ts_barrier) ? channels : sizeof(ts_barrier);
    trial->plan.data_bytes = 2 * row_count(job) * column_count(job) * sizeof(ts_word);
    trial->plan.extra_bytes = row_count(job) * sizeof(ts_word);
    trial->plan.operations = job->iters;
    trial->plan.launches = job->flags & TS_RELAUNCH ? job->iters : 1;
}

static void prepare_stencil(ts_trial *trial) {
    const ts_job *job = &trial->job;
    ts_word *ring = job->extra;
    const uint64_t rows = row_count(job), columns = column_count(job);
    uint64_t random = 4;
    for (uint64_t row = 0; row < rows; row++) {
        ring[row] = ts_random_below(&random, UINT32_MAX);
        for (uint64_t column = 0; column < columns; column++) {
            job->data[row * columns + column] = (ts_word)(2 * column + 1) * ring[row];
        }
    }
    for (uint32_t step = 0; step < job->iters; step++) {
        const ts_word first = ring[0];
        ts_word before = ring[rows - 1];
        for (uint64_t row = 0; row < rows; row++) {
            const ts_word gain = 2 * before + 4 * (row + 1 == rows ? first : ring[row + 1]);
            before = ring[row];
            ring[row] += gain;
        }
    }
}

static void check_stencil(ts_trial *trial) {
    const ts_job *job = &trial->job;
    const ts_word *ring = job->extra;
    const uint64_t columns = column_count(job), cells = row_count(job) * columns;
    const ts_word *grid = job->data + job->iters % 2 * cells;
    for (uint64_t n = 0; n < cells; n++) {
        ts_expect(trial, "cell", n, grid[n],
                  (ts_word)((2 * (n % columns) + 1) * ring[n / columns]));
    }
    ts_digest(trial, grid, cells * sizeof *grid);
}

const ts_golden ts_golden_stencil = {
    .plan = plan_stencil, .prepare = prepare_stencil, .check = check_stencil, .witness_iters = 12};

// An operation is a step of the pipeline, which takes one for each team to fill.
static void plan_stream(ts_trial *trial) {
    const ts_job *job = &trial->job;
    trial->plan.state_bytes = TS_CHANNELS_BYTES(job->teams, job->threads, job->param);
    trial->plan.data_bytes = column_count(job) * sizeof(ts_word);
    trial->plan.operations = (uint64_t)job->iters + job->teams - 1;
}

static void check_stream(ts_trial *trial) {
    const ts_job *job = &trial->job;
    const ts_word team_numbers = (ts_word)((uint64_t)job->teams * (job->teams - 1) / 2);
    ts_word made = 0, added = 0;
    for (uint32_t round = 0; round < job->iters; round++) {
        made = 3 * made + round + 1;
        added = 3 * added + team_numbers;
    }
    for (uint64_t column = 0; column < column_count(job); column++) {
        ts_expect(trial, "total", column, job->data[column],
                  (ts_word)((2 * column + 1) * made + added));
    }
    ts_digest(trial, job->data, trial->plan.data_bytes);
}

const ts_golden ts_golden_stream = {
    .plan = plan_stream, .prepare = ts_prepare_zeroes, .check = check_stream, .witness_iters = 24};
