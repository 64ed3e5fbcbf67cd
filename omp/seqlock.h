// A sequence lock: readers never block writers, and retry if a write overlapped their read.
//
// A writer makes the sequence number odd when it begins and even again when it ends. So a reader
// that finds the same even number before and after its read has seen no part of another write.
#pragma once

#include "wait.h"

TS_FN void ts_seqlock_write_begin(ts_team team, ts_seqlock *lock) {
    tsi_check_before_lock(team, lock);
    if (ts_is_leader(team)) {
        for (uint32_t delay = TS_BACKOFF;; delay = tsi_back_off(delay)) {
            tsi_check_wait(team);
            ts_word seen, found;
#pragma omp atomic read relaxed
            seen = lock->sequence.word;
            if (seen % 2 != 0) {
                continue;
            }
#pragma omp atomic compare capture relaxed
            {
                found = lock->sequence.word;
                if (lock->sequence.word == seen) {
                    lock->sequence.word = seen + 1;
                }
            }
            if (found == seen) {
                break;
            }
        }
        ts_flush_acquire(); // pairs with the last write's end, and with the valid reads since
    }
    ts_team_sync(team);
    tsi_check_after_lock(team, lock);
}

TS_FN void ts_seqlock_write_end(ts_team team, ts_seqlock *lock) {
    ts_team_sync(team);
    if (ts_is_leader(team)) {
        ts_flush_release(); // pairs with the beginnings of later reads and writes
#pragma omp atomic update relaxed
        lock->sequence.word++;
    }
}

TS_FN ts_word ts_seqlock_read_begin(ts_team team, const ts_seqlock *lock) {
    ts_word seen = 0;
    if (ts_is_leader(team)) {
        for (uint32_t delay = TS_BACKOFF;; delay = tsi_back_off(delay)) {
            tsi_check_wait(team);
#pragma omp atomic read relaxed
            seen = lock->sequence.word;
            if (seen % 2 == 0) {
                break;
            }
        }
        ts_flush_acquire(); // pairs with the last write's end
    }
    return ts_team_share(team, seen);
}

// The reads of the data must stay before this look at the sequence. A release does that, but only
// a write can carry one, so this adds 0: Boehm's "read-don't-modify-write" (MSPC 2012).
TS_FN bool ts_seqlock_read_is_valid(ts_team team, ts_seqlock *lock, ts_word begun) {
    ts_word seen = 0;
    ts_team_sync(team);
    if (ts_is_leader(team)) {
        ts_flush_release(); // pairs with the next write's beginning
#pragma omp atomic capture relaxed
        seen = lock->sequence.word += 0;
    }
    return ts_team_share(team, seen) == begun;
}
