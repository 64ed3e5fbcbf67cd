// The wavefront, against the serial loop. Iterations set its number of rows.
#include "blocks.h"

#include "../common/library/internal/doacross_layout.h"

static bool row_per_lane(const ts_job *job) {
    return job->param == 1;
}

// With a row for each lane there are at least two teams' worth, for dependences of every kind.
static void plan_doacross(ts_trial *trial) {
    ts_job *job = &trial->job;
    const uint64_t rows =
        ((uint64_t)job->teams + (row_per_lane(job) ? 2 * job->threads : 0)) * job->iters;
    trial->plan.items = rows;
    trial->plan.state_bytes = TS_DOACROSS_BYTES(rows);
    trial->plan.data_bytes = ts_blocks_bytes(job, TS_WAVEFRONT_COLUMNS);
    trial->plan.extra_bytes = (TS_WAVEFRONT_COLUMNS + rows) * job->threads * sizeof(ts_word);
    trial->plan.operations = rows * TS_WAVEFRONT_COLUMNS;
    if (job->flags & TS_RELAUNCH) {
        trial->plan.launches = rows + TS_WAVEFRONT_COLUMNS - 1;
        // A diagonal has no more cells, so further teams would only slow each launch.
        job->teams = tsi_min(job->teams, TS_WAVEFRONT_COLUMNS);
    }
}

static void check_doacross(ts_trial *trial) {
    const ts_job *job = &trial->job;
    ts_word above[TS_WAVEFRONT_COLUMNS] = {0};
    for (uint32_t i = 1; i <= job->items; i++) {
        for (size_t j = 0; j < TS_WAVEFRONT_COLUMNS; j++) {
            above[j] = 3 * above[j] + (j == 0 ? 0 : above[j - 1]) + i;
        }
    }
    const ts_word *cells = job->extra;
    const uint32_t lanes = row_per_lane(job) ? 1 : job->threads;
    for (uint64_t j = 0; j < TS_WAVEFRONT_COLUMNS; j++) {
        const uint64_t first = j * job->threads;
        for (uint32_t lane = 0; lane < lanes; lane++) {
            ts_expect(trial, "last row", first + lane, cells[first + lane],
                      (ts_word)((2 * lane + 1) * above[j]));
        }
        ts_check_columns(trial, first, lanes, job->items);
        ts_check_columns(trial, first + lanes, job->threads - lanes, 0);
    }
    ts_digest(trial, cells, trial->plan.extra_bytes);
    ts_digest(trial, job->data, trial->plan.data_bytes);
}

const ts_golden ts_golden_doacross = {.plan = plan_doacross,
                                      .prepare = ts_prepare_blocks,
                                      .check = check_doacross,
                                      .witness_iters = 1};
