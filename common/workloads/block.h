// The work inside every section: rotating or reading a block of columns, with plain accesses.
#pragma once

#include "frame.h"

// Cells are loaded in batches before any is used, which gives all compilers the same code: a plain
// loop costs one of them a trip to memory for each cell.
enum { TS_CELL_BATCH = 12 };

TS_FN uint32_t ts_column_start(ts_job job, uint32_t block, uint32_t lane) {
    const uint32_t column = block * job.threads + lane;
    return column / TS_STRIPE * TS_STRIPE * (job.ldst + 1) + column % TS_STRIPE;
}

TS_FN void ts_load_cells(ts_word *held, const ts_word *cells, size_t count, bool present) {
    for (size_t n = 0; n < count; n++) {
        held[n] = present ? cells[n * TS_STRIPE] : 0;
    }
}

// One place above where they were loaded.
TS_FN void ts_store_cells(ts_word *cells, const ts_word *held, size_t count, bool present) {
    for (size_t n = 0; n < count; n++) {
        if (present) {
            cells[(n + 1) * TS_STRIPE] = held[n];
        }
    }
}

// Moves less than a batch, in runs of 4, 4, 2 and 1: a test for each cell would run NVIDIA out of
// predicates. Each run's place is computed, so that no compiler can tell them apart and store one
// before it has loaded the next.
TS_FN void ts_move_odd_cells(ts_word *cells, ts_word *end, uint32_t count) {
    ts_word *last_four = cells + (size_t)(count & 8U) / 2 * TS_STRIPE;
    ts_word *pair = cells + (size_t)(count & ~3U) * TS_STRIPE;
    ts_word *single = end - TS_STRIPE;
    ts_word held[TS_CELL_BATCH];
    ts_load_cells(held, cells, 4, count >= 8);
    ts_load_cells(held + 4, last_four, 4, count >= 4);
    ts_load_cells(held + 8, pair, 2, count & 2);
    ts_load_cells(held + 10, single, 1, count & 1);
    ts_store_cells(cells, held, 4, count >= 8);
    ts_store_cells(last_four, held + 4, 4, count >= 4);
    ts_store_cells(pair, held + 8, 2, count & 2);
    ts_store_cells(single, held + 10, 1, count & 1);
}

// Moves each cell up by one. Cell 0 takes the last cell plus one, so no error is ever shifted out.
TS_FN void ts_shift_column(ts_job job, uint32_t block, uint32_t lane) {
    ts_word *column = job.data + ts_column_start(job, block, lane);
    if (job.ldst == 0) {
        column[0]++;
        return;
    }
    uint32_t unmoved = job.ldst / TS_CELL_BATCH * TS_CELL_BATCH;
    ts_word *end = column + (size_t)job.ldst * TS_STRIPE;
    const ts_word last = *end;
    ts_move_odd_cells(column + (size_t)unmoved * TS_STRIPE, end, job.ldst - unmoved);
#pragma unroll 1
    for (; unmoved != 0; unmoved -= TS_CELL_BATCH) {
        ts_word *cells = column + (size_t)(unmoved - TS_CELL_BATCH) * TS_STRIPE;
        ts_word held[TS_CELL_BATCH];
        ts_load_cells(held, cells, TS_CELL_BATCH, true);
        ts_store_cells(cells, held, TS_CELL_BATCH, true);
    }
    column[0] = last + 1;
}

TS_FN void ts_shift_block(ts_team team, ts_job job, uint32_t block) {
    TS_FOR_LANES (lane, team, job) {
        ts_shift_column(job, block, lane);
    }
}

// What a cell has gained on its first value. Cells past the last read as the last.
TS_FN ts_word ts_gain_of(ts_job job, uint32_t start, uint32_t cell) {
    const uint32_t index = start + tsi_min(cell, job.ldst) * TS_STRIPE;
    return job.data[index] - index;
}

// Returns the number of shifts that the column has had, which is the sum of its gains, having
// checked that the cells form one state: all have gained the same as the last, except that those
// which have come round have gained a column's length and one more.
TS_FN uint32_t ts_read_column(ts_team team, ts_job job, uint32_t block, uint32_t lane) {
    const uint32_t start = ts_column_start(job, block, lane);
    const ts_word lap = (job.ldst + 1) * TS_STRIPE + 1;
    ts_word shifts = 0;
    ts_word strays = 0;
    ts_word last = 0;
#pragma unroll 1
    for (uint32_t first = 0; first <= job.ldst; first += TS_CELL_BATCH) {
        ts_word gains[TS_CELL_BATCH];
        last = ts_gain_of(job, start, job.ldst);
        for (uint32_t n = 0; n < TS_CELL_BATCH; n++) {
            gains[n] = ts_gain_of(job, start, first + n);
        }
        for (uint32_t n = 0; n < TS_CELL_BATCH; n++) {
            strays |= tsi_min(gains[n] - last, (gains[n] - last) ^ lap);
            shifts += gains[n] - last;
        }
    }
    ts_require(team, job, strays == 0, TS_FAULT_TORN);
    return shifts + (job.ldst + 1) * last;
}

// The work alone, on a private block, so that the compilers' code for it can be seen apart.
TS_FN void ts_work_unsynchronized(ts_team team, ts_job job) {
    for (uint32_t round = 0; round < job.iters; round++) {
        ts_shift_block(team, job, team.id);
        __asm__ volatile("" ::: "memory"); // keeps the compiler from merging rounds
    }
}
