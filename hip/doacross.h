// Doacross across teams, with a progress word for each row as in libgomp. Rows are claimed in
// order, so an earlier row is always with a team that is running: teams need not all be resident.
// A row's iterations are posted in order, and waits name earlier iterations only.
#pragma once

#include "wait.h"

#include "../common/doacross_layout.h"

// The whole team claims the next `rows` rows and gets the first; none is left if that is not below
// the extent.
TS_FN int32_t ts_doacross_claim(ts_team team, ts_doacross loop, uint32_t rows) {
    ts_word first = 0;
    if (ts_is_leader(team)) {
        first = ts_word_fetch_add(team, &loop.next->word, rows, TS_RELAXED);
    }
    return (int32_t)ts_min(ts_team_share(team, first), (uint32_t)loop.extent.i);
}

// One lane asks whether `at` is done, and if so sees what it wrote. As in OpenMP's
// `doacross(sink)`, an iteration outside the loop counts as done. It never blocks, so lanes of one
// wave can depend on each other: call it in a loop whose condition is ts_lanes_any.
TS_FN bool ts_doacross_is_done(ts_team team, ts_doacross loop, ts_iteration at) {
    if (!ts_doacross_contains(loop, at)) {
        return true;
    }
    const ts_word *progress = &loop.progress[at.i].word;
    if (ts_word_load(team, progress, TS_WATCH) < ts_doacross_mark(loop, at)) {
        return false;
    }
    ts_word_acquire(team, progress); // pairs with the post
    return true;
}

TS_FN void ts_doacross_post_lane(ts_team team, ts_doacross loop, ts_iteration at) {
    // Pairs with ts_doacross_is_done.
    ts_word_store(team, &loop.progress[at.i].word, ts_doacross_mark(loop, at), TS_RELEASE);
}

// The whole team calls these two.
TS_FN void ts_doacross_wait(ts_team team, ts_doacross loop, ts_iteration at) {
    if (ts_is_leader(team)) {
        while (!ts_doacross_is_done(team, loop, at)) {
            ts_pause(0);
        }
    }
    ts_team_sync(team);
}

TS_FN void ts_doacross_post(ts_team team, ts_doacross loop, ts_iteration at) {
    ts_team_sync(team);
    if (ts_is_leader(team)) {
        ts_doacross_post_lane(team, loop, at);
    }
}
