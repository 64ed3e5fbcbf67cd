// A 2-D wavefront: each cell needs the one above it and the one to its left. Only the latest row is
// kept, so a row that runs ahead of the one above spoils every row after it.
#pragma once

#include "block.h"

// Every lane has a wavefront of its own, which is the same one times an odd weight.
TS_FN void ts_wavefront_cell(ts_job job, ts_iteration at, uint32_t lane) {
    ts_word *cell = (ts_word *)job.extra + (size_t)at.j * job.threads + lane;
    ts_word *left =
        (ts_word *)job.extra + ((size_t)TS_WAVEFRONT_COLUMNS + (size_t)at.i) * job.threads + lane;
    const ts_word value = 3 * *cell + *left + (2 * lane + 1) * (ts_word)(at.i + 1);
    ts_shift_column(job, (uint32_t)at.j, lane);
    *cell = value;
    *left = value;
}

TS_FN ts_doacross ts_wavefront_loop(ts_job job) {
    return ts_doacross_at(job.state, (int32_t)job.items, TS_WAVEFRONT_COLUMNS, 1);
}

// A row for each team.
TS_FN void ts_work_doacross(ts_team team, ts_job job) {
    const ts_doacross loop = ts_wavefront_loop(job);
    for (int32_t i; (i = ts_doacross_claim(team, loop, 1)) < loop.extent.i;) {
        for (int32_t j = 0; j < loop.extent.j; j++) {
            ts_jitter(team, job, (uint32_t)j);
            ts_doacross_wait(team, loop, ts_at(i - 1, j, 0));
            TS_FOR_LANES (lane, team, job) {
                ts_wavefront_cell(job, ts_at(i, j, 0), lane);
            }
            ts_doacross_post(team, loop, ts_at(i, j, 0));
        }
    }
}

// A row for each lane, so that dependences run inside a wave, between waves and between teams.
TS_FN void ts_work_doacross_lanes(ts_team team, ts_job job) {
    const ts_doacross loop = ts_wavefront_loop(job);
    for (int32_t first; (first = ts_doacross_claim(team, loop, team.size)) < loop.extent.i;) {
        ts_jitter(team, job, (uint32_t)first);
        ts_doacross_wait(team, loop, ts_at(first - 1, 0, 0)); // one lane polls until there is work
        const int32_t i = first + (int32_t)team.lane;
        int32_t j = i < loop.extent.i ? 0 : loop.extent.j;
        do {
            if (j < loop.extent.j && ts_doacross_is_done(team, loop, ts_at(i - 1, j, 0))) {
                ts_wavefront_cell(job, ts_at(i, j, 0), 0);
                ts_doacross_post_lane(team, loop, ts_at(i, j, 0));
                j++;
            } else {
                ts_pause(0);
            }
        } while (ts_lanes_any(j < loop.extent.j));
    }
}

// The cells of one diagonal, which depend only on those of the launches before.
TS_FN void ts_work_wavefront_diagonal(ts_team team, ts_job job) {
    for (uint32_t j = team.id; j < TS_WAVEFRONT_COLUMNS; j += team.count) {
        if (job.launch - j < job.items) {
            TS_FOR_LANES (lane, team, job) {
                ts_wavefront_cell(job, ts_at((int32_t)(job.launch - j), (int32_t)j, 0), lane);
            }
        }
    }
}
