// The arrivals and waits of ts_barrier. common/library/internal/barrier_layout.h explains the words
// and the shares.
#pragma once

#include "wait.h"

#include "../common/library/forms/barrier.h"

TS_FN ts_barrier_token tsi_word_arrive(ts_team team, ts_word *word, ts_word share) {
    // Pairs with the acquire of whoever sees this word's episode end.
    const ts_word before = ts_word_fetch_add(team, word, share, TS_RELEASE_WATCH);
    const ts_barrier_token token = {before, before + share};
    return token;
}

TS_FN void tsi_word_watch(ts_team team, const ts_word *word, ts_barrier_token token) {
    while (!tsi_barrier_is_over(token)) {
        tsi_check_wait(team);
        ts_pause(0);
        token.latest = ts_word_load(team, word, TS_WATCH);
    }
}

TS_FN void tsi_word_wait(ts_team team, const ts_word *word, ts_barrier_token token,
                         uint32_t first_pause_ns) {
    if (!tsi_barrier_is_over(token)) {
        ts_pause(first_pause_ns);
    }
    tsi_word_watch(team, word, token);
    ts_word_acquire(team, word); // pairs with every add to this word in the episode
}

TS_FN ts_barrier_token tsi_quorum_arrive_alone(ts_team team, ts_barrier *barrier) {
    const ts_barrier_token token =
        tsi_word_arrive(team, tsi_quorum_word(team, barrier, 0), tsi_quorum_share(team, 0));
    TSI_NOT_UNROLLED
    for (uint32_t n = 1; n < TSI_QUORUM_SIZE; n++) { // the first arrival's fence covers these
        ts_word_add(team, tsi_quorum_word(team, barrier, n), tsi_quorum_share(team, n), TS_RELAXED);
    }
    return token;
}

TS_FN void tsi_quorum_wait_alone(ts_team team, ts_barrier *barrier, ts_barrier_token token) {
    TSI_NOT_UNROLLED
    for (uint32_t n = 0; n < TSI_QUORUM_SIZE; n++) {
        tsi_word_watch(team, tsi_quorum_word(team, barrier, n), token);
    }
    // Pairs with every add to any of those words in the episode.
    ts_word_acquire(team, tsi_quorum_word(team, barrier, TSI_QUORUM_SIZE - 1));
}

TS_FN ts_barrier_token tsi_shard_arrive(ts_team team, ts_barrier *barrier, uint32_t shard) {
    ts_word *arrivals = &barrier->arrivals[shard].word;
    const ts_barrier_token token =
        tsi_word_arrive(team, arrivals, tsi_barrier_share(team, TSI_BARRIER_SHARDS));
    if (tsi_barrier_is_over(token)) {
        ts_word_acquire(team, arrivals); // pairs with the shard's other arrivals
        const ts_word share = tsi_barrier_share_of(shard, TSI_BARRIER_SHARDS, 1);
        // Pairs with every team's wait: its fence covers the other adds too.
        ts_word_add(team, &barrier->departures[0].word, share, TS_RELEASE);
        for (uint32_t other = 1; other < TSI_BARRIER_SHARDS; other++) {
            ts_word_add(team, &barrier->departures[other].word, share, TS_RELAXED);
        }
    }
    return token;
}

TS_FN ts_word tsi_word_peek(ts_team team, const ts_word *word) {
    return ts_word_load(team, word, TS_RELAXED);
}
