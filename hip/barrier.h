// The barrier to use. Whole teams call it, and all must be resident (see roll.h). It has three
// shapes, which common/barrier_layout.h describes.
#pragma once

#include "wait.h"

#include "../common/barrier_layout.h"

TS_FN ts_barrier_token ts_barrier_count_in(ts_team team, ts_word *word, ts_word share) {
    // Pairs with the acquire of whoever sees this word's episode end.
    const ts_word before = ts_word_fetch_add(team, word, share, TS_RELEASE_WATCH);
    const ts_barrier_token token = {before, before + share};
    return token;
}

TS_FN void ts_barrier_watch(ts_team team, const ts_word *word, ts_barrier_token token) {
    while (!ts_barrier_is_over(token)) {
        ts_pause(0);
        token.latest = ts_word_load(team, word, TS_WATCH);
    }
}

TS_FN void ts_barrier_see_out(ts_team team, const ts_word *word, ts_barrier_token token,
                              uint32_t first_pause_ns) {
    if (!ts_barrier_is_over(token)) {
        ts_pause(first_pause_ns);
    }
    ts_barrier_watch(team, word, token);
    ts_word_acquire(team, word); // pairs with every add to this word in the episode
}

TS_FN ts_barrier_token ts_barrier_meet(ts_team team, ts_word *word, ts_word share,
                                       uint32_t first_pause_ns, ts_barrier_step step) {
    if (step.arrives) {
        step.token = ts_barrier_count_in(team, word, share);
    }
    if (step.waits) {
        ts_barrier_see_out(team, word, step.token, first_pause_ns);
    }
    return step.token;
}

// One lane attends the whole quorum, whose words all count the same episode.
TS_FN ts_barrier_token ts_barrier_meet_in_turn(ts_team team, ts_barrier *barrier,
                                               ts_barrier_step step) {
    if (step.arrives) {
        step.token =
            ts_barrier_count_in(team, ts_quorum_word(team, barrier, 0), ts_quorum_share(team, 0));
        step.token.latest = step.token.before;
        TS_NOT_UNROLLED
        for (uint32_t n = 1; n < TS_QUORUM_SIZE; n++) {
            ts_word_add(team, ts_quorum_word(team, barrier, n), ts_quorum_share(team, n),
                        TS_RELEASE_AGAIN); // pairs with the other teams' waits
        }
    }
    TS_NOT_UNROLLED
    for (uint32_t n = 0; step.waits && n < TS_QUORUM_SIZE; n++) {
        const ts_word *word = ts_quorum_word(team, barrier, n);
        ts_barrier_watch(team, word, step.token);
        // On a GPU the last acquire serves every word watched before it.
        if (!TS_ON_GPU || n == TS_QUORUM_SIZE - 1) {
            ts_word_acquire(team, word); // pairs with every add to those words in the episode
        }
    }
    return step.token;
}

TS_FN ts_barrier_token ts_barrier_meet_in_shard(ts_team team, ts_barrier *barrier,
                                                ts_barrier_step step) {
    const uint32_t shard = team.id % TS_BARRIER_SHARDS;
    if (step.arrives) {
        ts_word *arrivals = &barrier->arrivals[shard].word;
        step.token = ts_barrier_count_in(team, arrivals, ts_barrier_share(team, TS_BARRIER_SHARDS));
        if (ts_barrier_is_over(step.token)) {
            ts_word_acquire(team, arrivals); // pairs with the shard's arrivals
            const ts_word share = ts_barrier_share_of(shard, TS_BARRIER_SHARDS, 1);
            // These pair with ts_barrier_see_out.
            ts_word_add(team, &barrier->gates[0].word, share, TS_RELEASE);
            for (uint32_t gate = 1; gate < TS_BARRIER_SHARDS; gate++) {
                ts_word_add(team, &barrier->gates[gate].word, share, TS_RELEASE_AGAIN);
            }
        }
        step.token.latest = step.token.before; // the gate counts the same episode as the shard
    }
    if (step.waits) {
        ts_barrier_see_out(team, &barrier->gates[shard].word, step.token, 0);
    }
    return step.token;
}

// Arriving and waiting share one choice of shape, since each branch here delays every team.
TS_FN ts_barrier_token ts_barrier_perform(ts_team team, ts_barrier *barrier, ts_barrier_step step) {
    const ts_barrier_shape shape = ts_barrier_shape_for(team, ts_most_lanes(team));
    if (shape == TS_SHAPE_QUORUMS) {
        if (!TS_TEAMS_HAVE_ONE_SIZE && team.size < TS_QUORUM_SIZE) {
            return ts_is_leader(team) ? ts_barrier_meet_in_turn(team, barrier, step) : step.token;
        }
        if (ts_is_among_first(team, TS_QUORUM_SIZE)) {
            step.token =
                ts_barrier_meet(team, ts_quorum_word(team, barrier, team.lane),
                                ts_quorum_share(team, team.lane), ts_quorum_pause_ns(team), step);
            step.token.latest = step.token.before; // so that any lane may wait with the leader's
        }
    } else if (ts_is_leader(team)) {
        return shape == TS_SHAPE_FLAT
                   ? ts_barrier_meet(team, &barrier->flat.word, ts_barrier_share(team, 1), 0, step)
                   : ts_barrier_meet_in_shard(team, barrier, step);
    }
    return step.token;
}

// Publishes what the team has written, without waiting. Wait before arriving again.
TS_FN ts_barrier_token ts_barrier_arrive(ts_team team, ts_barrier *barrier) {
    const ts_barrier_step arrival = {true, false, {0, 0}};
    ts_team_sync(team);
    return ts_barrier_perform(team, barrier, arrival);
}

// Returns when all teams have arrived; what they wrote before that is then visible.
TS_FN void ts_barrier_wait(ts_team team, ts_barrier *barrier, ts_barrier_token token) {
    const ts_barrier_step wait = {false, true, token};
    ts_barrier_perform(team, barrier, wait);
    ts_team_sync(team);
}

TS_FN void ts_barrier_sync(ts_team team, ts_barrier *barrier) {
    const ts_barrier_step both = {true, true, {0, 0}};
    ts_team_sync(team);
    ts_barrier_perform(team, barrier, both);
    ts_team_sync(team);
}
