// The arrivals and waits of ts_barrier.
//
// A team arrives by adding its share to a word, and waits by polling until the word shows that all
// shares are in. The first two functions are a whole barrier for a few hundred teams. The others
// spread more teams over more words, as common/library/internal/barrier_layout.h explains.
#pragma once

#include "wait.h"

#include "../common/library/forms/barrier.h"

TS_FN ts_barrier_token tsi_word_arrive(ts_team team, ts_word *word, ts_word share) {
    ts_word before;
    ts_flush_release(); // pairs with the acquire of whoever sees this word's episode end
#pragma omp atomic capture relaxed
    {
        before = *word;
        *word += share;
    }
    const ts_barrier_token token = {before, before + share};
    return token;
}

// The last team to arrive knows from its own add that the episode is over, and does not poll.
TS_FN void tsi_word_wait(ts_team team, const ts_word *word, ts_barrier_token token,
                         uint32_t first_pause_ns) {
    if (!tsi_barrier_is_over(token)) {
        ts_pause(first_pause_ns);
    }
    while (!tsi_barrier_is_over(token)) {
        tsi_check_wait(team);
        ts_pause(0);
#pragma omp atomic read relaxed
        token.latest = *word;
    }
    ts_flush_acquire(); // pairs with every arrival on this word in the episode
}

// The shard's last arrival reports to every shard, on behalf of all the shard's teams.
TS_FN ts_barrier_token tsi_shard_arrive(ts_team team, ts_barrier *barrier, uint32_t shard) {
    const ts_barrier_token token = tsi_word_arrive(team, &barrier->arrivals[shard].word,
                                                   tsi_barrier_share(team, TSI_BARRIER_SHARDS));
    if (tsi_barrier_is_over(token)) {
        const ts_word share = tsi_barrier_share_of(shard, TSI_BARRIER_SHARDS, 1);
        ts_flush_acquire(); // pairs with the shard's other arrivals
        ts_flush_release(); // pairs with every team's wait
        for (uint32_t other = 0; other < TSI_BARRIER_SHARDS; other++) {
#pragma omp atomic update relaxed
            barrier->departures[other].word += share;
        }
    }
    return token;
}

// OpenMP's teams may differ in size. In one with too few lanes, the leader alone serves all the
// words of the quorum, and one flush in each direction covers them all.
TS_FN ts_barrier_token tsi_quorum_arrive_alone(ts_team team, ts_barrier *barrier) {
    const ts_barrier_token token =
        tsi_word_arrive(team, tsi_quorum_word(team, barrier, 0), tsi_quorum_share(team, 0));
    TSI_NOT_UNROLLED
    for (uint32_t n = 1; n < TSI_QUORUM_SIZE; n++) {
        ts_word *word = tsi_quorum_word(team, barrier, n);
        const ts_word share = tsi_quorum_share(team, n);
#pragma omp atomic update relaxed
        *word += share;
    }
    return token;
}

TS_FN void tsi_quorum_wait_alone(ts_team team, ts_barrier *barrier, ts_barrier_token token) {
    TSI_NOT_UNROLLED
    for (uint32_t n = 0; n < TSI_QUORUM_SIZE; n++) {
        const ts_word *word = tsi_quorum_word(team, barrier, n);
        do {
            tsi_check_wait(team);
            ts_pause(0);
#pragma omp atomic read relaxed
            token.latest = *word;
        } while (!tsi_barrier_is_over(token));
    }
    ts_flush_acquire(); // pairs with every arrival on any of those words in the episode
}

TS_FN ts_word tsi_word_peek(ts_team team, const ts_word *word) {
    ts_word seen;
#pragma omp atomic read relaxed
    seen = *word;
    return seen;
}
