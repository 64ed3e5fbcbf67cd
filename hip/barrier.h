// The barrier to use. Whole teams call it, and all must be resident (see roll.h).
//
// Few teams meet on one word. Many meet in shards, and each shard's last arrival reports to every
// shard's gate, so that no word is both polled and hammered. A word's high half counts episodes,
// and may wrap: its members' shares sum to one episode, so it needs no reset.
#pragma once

#include "wait.h"

enum { TS_BARRIER_EPISODE = 1 << 16 };

// Shards cost a second release. That pays once a word's queue of atomics takes longer than one.
TS_FN bool ts_barrier_is_flat(ts_team team) {
    return team.count <= 64 * TS_BARRIER_SHARDS;
}

TS_FN ts_word ts_barrier_share(bool first_member, uint32_t members) {
    return first_member ? TS_BARRIER_EPISODE - (members - 1) : 1;
}

TS_FN bool ts_barrier_is_over(ts_barrier_token token) {
    return (token.before ^ token.latest) >= TS_BARRIER_EPISODE;
}

TS_FN ts_barrier_token ts_barrier_count_in(ts_team team, ts_word *word, ts_word share) {
    // Pairs with the acquire of whoever sees this word's episode end.
    const ts_word before = ts_word_fetch_add(team, word, share, TS_RELEASE_WATCH);
    const ts_barrier_token token = {before, before + share};
    return token;
}

TS_FN ts_barrier_token ts_barrier_count_in_shard(ts_team team, ts_barrier *barrier) {
    const uint32_t shard = team.id % TS_BARRIER_SHARDS;
    const uint32_t members = (team.count - shard + TS_BARRIER_SHARDS - 1) / TS_BARRIER_SHARDS;
    ts_word *arrivals = &barrier->arrivals[shard].word;
    ts_barrier_token token =
        ts_barrier_count_in(team, arrivals, ts_barrier_share(team.id == shard, members));
    if (ts_barrier_is_over(token)) {
        ts_word_acquire(team, arrivals); // pairs with the shard's arrivals
        const ts_word share = ts_barrier_share(shard == 0, TS_BARRIER_SHARDS);
        // These pair with the waits.
        ts_word_add(team, &barrier->gates[0].word, share, TS_RELEASE);
        for (uint32_t gate = 1; gate < TS_BARRIER_SHARDS; gate++) {
            ts_word_add(team, &barrier->gates[gate].word, share, TS_RELEASE_AGAIN);
        }
    }
    token.latest = token.before; // what counts now is the gate, whose episode is the shard's
    return token;
}

// Publishes what the team has written, without waiting. Wait before arriving again.
TS_FN ts_barrier_token ts_barrier_arrive(ts_team team, ts_barrier *barrier) {
    ts_barrier_token token = {0, 0};
    ts_team_sync(team);
    if (ts_is_leader(team) && ts_barrier_is_flat(team)) {
        token = ts_barrier_count_in(team, &barrier->flat.word,
                                    ts_barrier_share(team.id == 0, team.count));
    } else if (ts_is_leader(team)) {
        token = ts_barrier_count_in_shard(team, barrier);
    }
    return token;
}

// Returns when all teams have arrived; what they wrote before that is then visible.
TS_FN void ts_barrier_wait(ts_team team, ts_barrier *barrier, ts_barrier_token token) {
    if (ts_is_leader(team)) {
        const ts_word *word = ts_barrier_is_flat(team)
                                  ? &barrier->flat.word
                                  : &barrier->gates[team.id % TS_BARRIER_SHARDS].word;
        while (!ts_barrier_is_over(token)) {
            ts_pause(0);
            token.latest = ts_word_load(team, word, TS_WATCH);
        }
        ts_word_acquire(team, word); // pairs with the releases in ts_barrier_arrive
    }
    ts_team_sync(team);
}

TS_FN void ts_barrier_sync(ts_team team, ts_barrier *barrier) {
    ts_barrier_wait(team, barrier, ts_barrier_arrive(team, barrier));
}
