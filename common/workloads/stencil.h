// A stencil whose strips stay in registers, and trade only their edges. layout.h has its rule.
#pragma once

#include "channel.h"
#include "library_barriers.h"

enum { TS_ABOVE, TS_BELOW, TS_STRIP_COLUMNS = TS_MOST_COLUMNS(2) };

typedef struct {
    ts_word rows[TS_STRIP_ROWS][TS_STRIP_COLUMNS];
} ts_strip;

TS_FN uint32_t ts_neighbour(ts_team team, uint32_t side) {
    return side == TS_BELOW ? ts_following(team.id, team.count)
                            : (team.id == 0 ? team.count : team.id) - 1;
}

// A row of the team `owner`, in the copy of the grid that `step` reads.
TS_FN ts_word *ts_grid_row(ts_job job, ts_columns columns, uint32_t step, uint32_t owner,
                           uint32_t row) {
    return job.data +
           (size_t)(((step % 2 * job.teams + owner) * TS_STRIP_ROWS + row) * columns.all);
}

TS_FN void ts_load_strip(ts_team team, ts_job job, ts_columns columns, ts_strip *strip,
                         uint32_t step) {
    for (uint32_t row = 0; row < TS_STRIP_ROWS; row++) {
        ts_load_row(team, columns, strip->rows[row], ts_grid_row(job, columns, step, team.id, row));
    }
}

// Every `spacing`th row.
TS_FN void ts_store_strip(ts_team team, ts_job job, ts_columns columns, const ts_strip *strip,
                          uint32_t step, uint32_t spacing) {
    for (uint32_t row = 0; row < TS_STRIP_ROWS; row += spacing) {
        ts_store_row(team, columns, ts_grid_row(job, columns, step, team.id, row),
                     strip->rows[row]);
    }
}

// `edges` is the row above the strip, and then the row below it.
TS_FN void ts_advance_strip(ts_columns columns, ts_strip *strip, const ts_word *edges) {
    for (uint32_t n = 0; n < columns.own; n++) {
        // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): every lane has an item
        ts_word above = edges[n];
        for (uint32_t row = 0; row < TS_STRIP_ROWS; row++) {
            const ts_word cell = strip->rows[row][n];
            const ts_word below =
                row + 1 < TS_STRIP_ROWS ? strip->rows[row + 1][n] : edges[columns.own + n];
            strip->rows[row][n] = cell + 2 * above + 4 * below;
            above = cell;
        }
    }
}

// Channel 2 * id + side brings team `id` the edge of its neighbour on that side.
TS_FN void ts_run_stencil_by_channels(ts_team team, ts_job job, uint32_t words) {
    const ts_columns columns = ts_columns_of(team, job, words);
    ts_channel in[] = {ts_open_channel(team, job, columns, 2 * team.id + TS_ABOVE),
                       ts_open_channel(team, job, columns, 2 * team.id + TS_BELOW)};
    ts_channel up =
        ts_open_channel(team, job, columns, 2 * ts_neighbour(team, TS_ABOVE) + TS_BELOW);
    ts_channel down =
        ts_open_channel(team, job, columns, 2 * ts_neighbour(team, TS_BELOW) + TS_ABOVE);
    ts_strip strip;
    ts_word edges[2 * TS_STRIP_COLUMNS];
    ts_load_strip(team, job, columns, &strip, 0);
    for (uint32_t step = 0; step < job.iters; step++) {
        ts_jitter(team, job, step);
        ts_channel_send(team, &up, strip.rows[0]);
        ts_channel_send(team, &down, strip.rows[TS_STRIP_ROWS - 1]);
        ts_channel_receive_each(team, in, 2, edges);
        ts_advance_strip(columns, &strip, edges);
    }
    ts_store_strip(team, job, columns, &strip, job.iters, 1);
}

TS_FN void ts_work_stencil4(ts_team team, ts_job job) {
    ts_run_stencil_by_channels(team, job, 1);
}

TS_FN void ts_work_stencil8(ts_team team, ts_job job) {
    ts_run_stencil_by_channels(team, job, 2);
}

TS_FN void ts_advance_from_grid(ts_team team, ts_job job, ts_columns columns, ts_strip *strip,
                                uint32_t step) {
    ts_word edges[2 * TS_STRIP_COLUMNS];
    ts_load_row(team, columns, edges,
                ts_grid_row(job, columns, step, ts_neighbour(team, TS_ABOVE), TS_STRIP_ROWS - 1));
    ts_load_row(team, columns, edges + columns.own,
                ts_grid_row(job, columns, step, ts_neighbour(team, TS_BELOW), 0));
    ts_advance_strip(columns, strip, edges);
}

// The edges go through the grid, behind any barrier.
TS_FN void ts_run_stencil(ts_team team, ts_job job, ts_episode *sync_all) {
    const ts_columns columns = ts_columns_of(team, job, 1);
    const ts_group all = ts_group_of(team, 1);
    ts_strip strip;
    ts_load_strip(team, job, columns, &strip, 0);
    for (uint32_t step = 0; step < job.iters; step++) {
        ts_jitter(team, job, step);
        ts_advance_from_grid(team, job, columns, &strip, step);
        ts_store_strip(team, job, columns, &strip, step + 1, TS_STRIP_ROWS - 1);
        sync_all(team, job, all);
    }
    ts_store_strip(team, job, columns, &strip, job.iters, 1);
}

TS_FN void ts_work_stencil_barrier(ts_team team, ts_job job) {
    ts_run_stencil(team, job, ts_sync_barrier);
}
