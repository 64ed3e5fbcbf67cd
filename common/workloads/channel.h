// The columns that a thread sends through channels, and a pipeline in which senders run ahead.
#pragma once

#include "frame.h"

// The most columns of one thread, if each logical lane has `words`.
#define TS_MOST_COLUMNS(words) (TSI_ON_GPU ? (words) : TSI_MOST_LANES * (words))

// This thread's columns are `lane`, `lane + size` and so on, `own` of them. On a CPU the last may
// not exist.
typedef struct {
    uint32_t own, all;
} ts_columns;

TS_FN ts_columns ts_columns_of(ts_team team, ts_job job, uint32_t words) {
    const uint32_t all = job.threads * words;
    const ts_columns columns = {TSI_ON_GPU ? words : (all + team.size - 1) / team.size, all};
    return columns;
}

TS_FN uint32_t ts_column_number(ts_team team, uint32_t n) {
    return n * team.size + team.lane;
}

TS_FN bool ts_has_column(ts_team team, ts_columns columns, uint32_t n) {
    return TSI_ON_GPU || ts_column_number(team, n) < columns.all;
}

TS_FN void ts_load_row(ts_team team, ts_columns columns, ts_word *own, const ts_word *row) {
    for (uint32_t n = 0; n < columns.own; n++) {
        own[n] = ts_has_column(team, columns, n) ? row[ts_column_number(team, n)] : 0;
    }
}

TS_FN void ts_store_row(ts_team team, ts_columns columns, ts_word *row,
                        TSI_NOESCAPE const ts_word *own) {
    for (uint32_t n = 0; n < columns.own; n++) {
        if (ts_has_column(team, columns, n)) {
            row[ts_column_number(team, n)] = own[n];
        }
    }
}

TS_FN ts_channel ts_open_channel(ts_team team, ts_job job, ts_columns columns, uint32_t index) {
    return ts_channel_open(team, job.state, index, team.size,
                           columns.own * (uint32_t)sizeof(ts_word));
}

TS_FN void ts_work_stream(ts_team team, ts_job job) {
    enum { WORDS = 4 };
    const ts_columns columns = ts_columns_of(team, job, WORDS);
    ts_channel in = ts_open_channel(team, job, columns, team.id);
    ts_channel out = ts_open_channel(team, job, columns, ts_following(team.id, team.count));
    ts_word item[TS_MOST_COLUMNS(WORDS)];
    ts_word totals[TS_MOST_COLUMNS(WORDS)];
    for (uint32_t n = 0; n < columns.own; n++) {
        item[n] = totals[n] = 0;
    }
    for (uint32_t round = 0; round < job.iters; round++) {
        ts_jitter(team, job, round);
        if (team.id != 0) {
            ts_channel_receive(team, &in, item);
        }
        for (uint32_t n = 0; n < columns.own; n++) {
            item[n] = team.id == 0 ? (round + 1) * (2 * ts_column_number(team, n) + 1)
                                   : item[n] + team.id;
            totals[n] = 3 * totals[n] + item[n];
        }
        if (team.id + 1 != team.count) {
            ts_channel_send(team, &out, item);
        }
    }
    if (team.id + 1 == team.count) {
        ts_store_row(team, columns, job.data, totals);
    }
}
