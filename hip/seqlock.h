// A sequence lock: readers never block writers, and retry if a write overlapped their read.
#pragma once

#include "wait.h"

TS_FN void ts_seqlock_write_begin(ts_team team, ts_seqlock *lock) {
    tsi_check_before_lock(team, lock);
    if (ts_is_leader(team)) {
        ts_word *sequence = &lock->sequence.word;
        for (uint32_t delay = TS_BACKOFF;; delay = tsi_back_off(delay)) {
            tsi_check_wait(team);
            const ts_word seen = ts_word_load(team, sequence, TS_RELAXED);
            if (seen % 2 == 0 && ts_word_cas(team, sequence, seen, seen + 1, TS_WATCH) == seen) {
                break;
            }
        }
        ts_word_acquire(team, sequence); // pairs with the last write's end and with valid reads
    }
    ts_team_sync(team);
    tsi_check_after_lock(team, lock);
}

TS_FN void ts_seqlock_write_end(ts_team team, ts_seqlock *lock) {
    ts_team_sync(team);
    if (ts_is_leader(team)) {
        ts_word_add(team, &lock->sequence.word, 1, TS_RELEASE); // pairs with both kinds of begin
    }
}

TS_FN ts_word ts_seqlock_read_begin(ts_team team, const ts_seqlock *lock) {
    ts_word seen = 0;
    if (ts_is_leader(team)) {
        uint32_t delay = TS_BACKOFF;
        while ((seen = ts_word_load(team, &lock->sequence.word, TS_WATCH)) % 2 != 0) {
            tsi_check_wait(team);
            delay = tsi_back_off(delay);
        }
        ts_word_acquire(team, &lock->sequence.word); // pairs with the last write's end
    }
    return ts_team_share(team, seen);
}

TS_FN bool ts_seqlock_read_is_valid(ts_team team, ts_seqlock *lock, ts_word begun) {
    ts_team_sync(team);
    ts_word seen = 0;
    if (ts_is_leader(team)) {
        // Boehm's "read-don't-modify-write" (MSPC 2012): releases our loads to the next writer's
        // begin, so that they cannot have seen its stores.
        seen = ts_word_fetch_add(team, &lock->sequence.word, 0, TS_RELEASE);
    }
    return ts_team_share(team, seen) == begun;
}
