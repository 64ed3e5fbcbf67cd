// Doacross across teams, with a progress word for each row as in libgomp. Rows are claimed in
// order, so an earlier row is always with a team that is running: teams need not all be resident.
#pragma once

#include "relaxed.h"
#include "wait.h"

#include "../common/library/forms/doacross.h"

TS_FN bool ts_doacross_is_done(ts_team team, ts_doacross loop, ts_iteration at) {
    if (!tsi_doacross_contains(loop, at)) {
        return true;
    }
    const ts_word *progress = &loop.progress[at.i].word;
    if (ts_word_load(team, progress, TS_WATCH) < tsi_doacross_mark(loop, at)) {
        return false;
    }
    ts_word_acquire(team, progress); // pairs with the post
    return true;
}

TS_FN void ts_doacross_post_lane(ts_team team, ts_doacross loop, ts_iteration at) {
    // Pairs with ts_doacross_is_done.
    ts_word_store(team, &loop.progress[at.i].word, tsi_doacross_mark(loop, at), TS_RELEASE);
}
