// ts_barrier's choice of shape, over the arrivals and waits of each model's barrier.h.
#pragma once

#include "../internal/barrier_layout.h"
#include "team.h"

// Each model defines these, for one lane to call. An arrival releases, and a wait acquires.
TS_FN ts_barrier_token tsi_word_arrive(ts_team team, ts_word *word, ts_word share);
TS_FN void tsi_word_wait(ts_team team, const ts_word *word, ts_barrier_token token,
                         uint32_t first_pause_ns);
TS_FN ts_barrier_token tsi_shard_arrive(ts_team team, ts_barrier *barrier, uint32_t shard);
TS_FN ts_barrier_token tsi_quorum_arrive_alone(ts_team team, ts_barrier *barrier);
TS_FN void tsi_quorum_wait_alone(ts_team team, ts_barrier *barrier, ts_barrier_token token);
TS_FN ts_word tsi_word_peek(ts_team team, const ts_word *word); // relaxed

// The most lanes that any team of this launch can have.
TS_FN uint32_t tsi_most_lanes(ts_team team);

// Whether the team has that many first lanes, none of which has returned. Each of them must ask.
TS_FN bool tsi_has_lanes(ts_team team, uint32_t lanes);

typedef enum { TSI_ARRIVE = 1, TSI_WAIT = 2, TSI_ARRIVE_AND_WAIT = 3 } tsi_halves;

// All of a barrier's words count the same episodes. So a token from one word serves for a wait on
// any other, once it has forgotten what it saw after the arrival.
TS_FN ts_barrier_token tsi_token_for_any_word(ts_barrier_token token) {
    token.latest = token.before;
    return token;
}

TS_FN ts_barrier_token tsi_sync_on_word(ts_team team, ts_word *word, ts_word share,
                                        uint32_t first_pause_ns, tsi_halves halves,
                                        ts_barrier_token token) {
    if (halves & TSI_ARRIVE) {
        token = tsi_word_arrive(team, word, share);
    }
    if (halves & TSI_WAIT) {
        tsi_word_wait(team, word, token, first_pause_ns);
    }
    return token;
}

// For a team that has fewer lanes than its quorum has words.
TS_FN ts_barrier_token tsi_sync_on_quorum_alone(ts_team team, ts_barrier *barrier,
                                                tsi_halves halves, ts_barrier_token token) {
    team.id = tsi_not_hoisted(team.id);
    if (halves & TSI_ARRIVE) {
        token = tsi_token_for_any_word(tsi_quorum_arrive_alone(team, barrier));
    }
    if (halves & TSI_WAIT) {
        tsi_quorum_wait_alone(team, barrier, token);
    }
    return token;
}

TS_FN ts_barrier_token tsi_sync_on_shard(ts_team team, ts_barrier *barrier, tsi_halves halves,
                                         ts_barrier_token token) {
    const uint32_t shard = team.id % TSI_BARRIER_SHARDS;
    if (halves & TSI_ARRIVE) {
        token = tsi_token_for_any_word(tsi_shard_arrive(team, barrier, shard));
    }
    if (halves & TSI_WAIT) {
        tsi_word_wait(team, &barrier->departures[shard].word, token, 0);
    }
    return token;
}

// Both halves share one choice of shape, since each branch here delays every team.
TS_FN ts_barrier_token tsi_sync_in_shape(ts_team team, ts_barrier *barrier, tsi_halves halves,
                                         ts_barrier_token token) {
    const tsi_barrier_shape shape = tsi_barrier_shape_for(team, tsi_most_lanes(team));
    if (shape == TSI_SHAPE_QUORUMS) {
        if (tsi_is_among_first(team, TSI_QUORUM_SIZE)) {
            if (!tsi_has_lanes(team, TSI_QUORUM_SIZE)) {
                return ts_is_leader(team) ? tsi_sync_on_quorum_alone(team, barrier, halves, token)
                                          : token;
            }
            token = tsi_sync_on_word(team, tsi_quorum_word(team, barrier, team.lane),
                                     tsi_quorum_share(team, team.lane), tsi_quorum_pause_ns(team),
                                     halves, token);
            token = tsi_token_for_any_word(token); // any lane may wait with the leader's token
        }
    } else if (ts_is_leader(team)) {
        return shape == TSI_SHAPE_FLAT
                   ? tsi_sync_on_word(team, &barrier->flat.word, tsi_barrier_share(team, 1), 0,
                                      halves, token)
                   : tsi_sync_on_shard(team, barrier, halves, token);
    }
    return token;
}

// The leader reads a word whose high half counts the episodes. It cannot be behind, since the
// leader saw the last one end there, nor ahead, since this team has not arrived again.
TS_FN ts_word tsi_barrier_progress(ts_team team, ts_barrier *barrier) {
    const tsi_barrier_shape shape = tsi_barrier_shape_for(team, tsi_most_lanes(team));
    const ts_word *word = shape == TSI_SHAPE_FLAT ? &barrier->flat.word
                          : shape == TSI_SHAPE_QUORUMS
                              ? tsi_quorum_word(team, barrier, 0)
                              : &barrier->departures[team.id % TSI_BARRIER_SHARDS].word;
    return tsi_word_peek(team, word);
}

TS_FN ts_barrier_token ts_barrier_arrive(ts_team team, ts_barrier *barrier) {
    const ts_barrier_token none = {0, 0};
    ts_team_sync(team);
    return tsi_sync_in_shape(team, barrier, TSI_ARRIVE, none);
}

TS_FN void ts_barrier_wait(ts_team team, ts_barrier *barrier, ts_barrier_token token) {
    tsi_sync_in_shape(team, barrier, TSI_WAIT, token);
    ts_team_sync(team);
}

TS_FN void ts_barrier_sync(ts_team team, ts_barrier *barrier) {
    const ts_barrier_token none = {0, 0};
    ts_team_sync(team);
    tsi_sync_in_shape(team, barrier, TSI_ARRIVE_AND_WAIT, none);
    ts_team_sync(team);
}
