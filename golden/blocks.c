#include "blocks.h"

static uint64_t padded_columns(const ts_job *job, uint64_t blocks) {
    return ts_divide_up(blocks * job->threads, TS_STRIPE) * TS_STRIPE;
}

static uint64_t cell_index(const ts_job *job, uint64_t column, uint64_t cell) {
    return TS_STRIPE * (column / TS_STRIPE * (job->ldst + 1) + cell) + column % TS_STRIPE;
}

uint64_t ts_blocks_bytes(const ts_job *job, uint64_t blocks) {
    return padded_columns(job, blocks) * (job->ldst + 1) * sizeof(ts_word);
}

void ts_prepare_blocks(ts_trial *trial) {
    ts_word *data = trial->job.data;
    const uint64_t words = trial->plan.data_bytes / sizeof *data;
    for (uint64_t i = 0; i < words; i++) {
        data[i] = (ts_word)i;
    }
}

// Cell n ends as init[(n - S) mod (L + 1)] + floor((S + L - n) / (L + 1)).
bool ts_check_columns(ts_trial *trial, uint64_t first, uint64_t count, uint64_t shifts) {
    const ts_job *job = &trial->job;
    const uint64_t cells = (uint64_t)job->ldst + 1;
    const uint64_t laps = shifts / cells;
    const uint64_t turned = shifts % cells;
    for (uint64_t column = first; column < first + count; column++) {
        for (uint64_t n = 0; n < cells; n++) {
            const bool wrapped = n < turned;
            const uint64_t origin =
                cell_index(job, column, wrapped ? n + cells - turned : n - turned);
            const uint64_t index = cell_index(job, column, n);
            const ts_word expected = (ts_word)(origin + laps + wrapped);
            if (job->data[index] != expected) {
                return ts_expect(trial, "storage", index, job->data[index], expected);
            }
        }
    }
    return true;
}

bool ts_check_block(ts_trial *trial, uint64_t block, uint64_t shifts) {
    return ts_check_columns(trial, block * trial->job.threads, trial->job.threads, shifts);
}

void ts_check_padding(ts_trial *trial, uint64_t blocks) {
    const uint64_t used = blocks * trial->job.threads;
    ts_check_columns(trial, used, padded_columns(&trial->job, blocks) - used, 0);
}

void ts_check_blocks(ts_trial *trial, uint64_t blocks, uint64_t shifts) {
    ts_check_columns(trial, 0, blocks * trial->job.threads, shifts);
    ts_check_padding(trial, blocks);
    ts_digest(trial, trial->job.data, trial->plan.data_bytes);
}

uint32_t ts_implied_shifts(const ts_job *job, uint64_t block) {
    uint32_t gain = 0;
    for (uint64_t n = 0; n <= job->ldst; n++) {
        const uint64_t index = cell_index(job, block * job->threads, n);
        gain += job->data[index] - (uint32_t)index;
    }
    return gain;
}
