// Doacross across teams, with a progress word for each row as in libgomp.
//
// A row's iterations finish in order, so one number says which of them are done. Rows are claimed
// in order too. An earlier row is therefore always with a team that is running, and the teams need
// not all be resident.
#pragma once

#include "relaxed.h"
#include "wait.h"

#include "../common/library/forms/doacross.h"

TS_FN void ts_doacross_post_lane(ts_team team, ts_doacross loop, ts_iteration at) {
    const ts_word progress = tsi_doacross_mark(loop, at);
    ts_flush_release(); // pairs with ts_doacross_is_done
#pragma omp atomic write relaxed
    loop.progress[at.i].word = progress;
}

TS_FN bool ts_doacross_is_done(ts_team team, ts_doacross loop, ts_iteration at) {
    if (!tsi_doacross_contains(loop, at)) {
        return true; // as in OpenMP's own `doacross(sink)`
    }
    ts_word progress;
#pragma omp atomic read relaxed
    progress = loop.progress[at.i].word;
    if (progress < tsi_doacross_mark(loop, at)) {
        return false;
    }
    ts_flush_acquire(); // pairs with the post
    return true;
}
