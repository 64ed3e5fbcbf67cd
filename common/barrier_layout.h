// Which words of a ts_barrier a team uses, and what it adds to them. A word's high half counts
// episodes, and may wrap: its members' shares sum to one episode, so it needs no reset.
//
// A word serves one atomic at a time, so the shape depends on the number of teams:
// - Flat: all meet on one word.
// - Quorums (Maekawa, 1985): each team meets others on 6 of 31 words at once. Any two teams have a
//   word in common, so one release is still enough, and a word has a fifth of the members.
// - Shards: each meets on one of 16 words, whose last arrival reports to every shard's gate. That
//   takes a second release, but only one atomic from most teams.
#pragma once

#include <assert.h>

#include "isa/cache.h"
#include "isa/pause.h"
#include "state.h"

enum { TS_BARRIER_EPISODE = 1 << 16, TS_QUORUM_SIZE = 6 };

typedef enum { TS_SHAPE_FLAT, TS_SHAPE_QUORUMS, TS_SHAPE_SHARDS } ts_barrier_shape;

// One half of an episode, or both.
typedef struct {
    bool arrives, waits;
    ts_barrier_token token; // of the arrival
} ts_barrier_step;

static_assert((int)TS_ATOMICS_PER_TRIP >= TS_QUORUM_WORDS, "every quorum needs a team");

// With this many teams, the queue at a quorum's word takes one trip.
enum { TS_QUORUM_TRIP_TEAMS = (int)TS_ATOMICS_PER_TRIP * TS_QUORUM_WORDS / TS_QUORUM_SIZE };

static_assert(2 * TS_QUORUM_TRIP_TEAMS < TS_BARRIER_EPISODE / TS_QUORUM_SIZE,
              "see ts_quorum_share");

// Shards cost two more trips, which pays once a word's queue takes longer. A quorum is slow without
// a lane for each word. All teams must choose alike, so `most_lanes` is the launch's, not the
// team's.
TS_FN ts_barrier_shape ts_barrier_shape_for(ts_team team, uint32_t most_lanes) {
    if (TS_ON_GPU && most_lanes < TS_QUORUM_SIZE) {
        return team.count <= 3 * TS_ATOMICS_PER_TRIP ? TS_SHAPE_FLAT : TS_SHAPE_SHARDS;
    }
    if (team.count <= TS_ATOMICS_PER_TRIP) {
        return TS_SHAPE_FLAT;
    }
    return team.count <= 2 * TS_QUORUM_TRIP_TEAMS ? TS_SHAPE_QUORUMS : TS_SHAPE_SHARDS;
}

// Where the queue at a quorum's word outlasts a trip, an early poll only lengthens it.
TS_FN uint32_t ts_quorum_pause_ns(ts_team team) {
    return team.count > TS_QUORUM_TRIP_TEAMS ? TS_TURN_NS / 4 : 0;
}

// Of `count` members, those that equal `id` modulo `classes` add up to one episode.
TS_FN ts_word ts_barrier_share_of(uint32_t id, uint32_t count, uint32_t classes) {
    return id < classes ? TS_BARRIER_EPISODE - (count - 1 - id) / classes : 1;
}

// For a word on which only the teams meet that equal this one modulo `classes`.
TS_FN ts_word ts_barrier_share(ts_team team, uint32_t classes) {
    return ts_barrier_share_of(team.id, team.count, classes);
}

// The nth word of a team's quorum.
TS_FN ts_word *ts_quorum_word(ts_team team, ts_barrier *barrier, uint32_t n) {
    // A byte each for 0, 1, 3, 8, 12 and 18, whose differences modulo 31 are all of 1 to 30.
    const uint32_t offset = (uint32_t)(0x120C08030100U >> 8 * n) & 0xFF;
    return &barrier->quorums[(size_t)((team.id + offset) % TS_QUORUM_WORDS) * TS_SLICE_STEP];
}

// Teams that are equal modulo 31 are a class, and a word is the nth of one class for each n. So a
// class's shares add up to a sixth of an episode: each member adds its step to the next, from 0 and
// up to that part. This needs no division, which would delay every episode.
TS_FN ts_word ts_quorum_share(ts_team team, uint32_t n) {
    const ts_word part =
        TS_BARRIER_EPISODE / TS_QUORUM_SIZE + (n == 0 ? TS_BARRIER_EPISODE % TS_QUORUM_SIZE : 0);
    const uint32_t next = ts_not_hoisted(team.id) + TS_QUORUM_WORDS;
    return (next < team.count ? next : part) - (team.id < TS_QUORUM_WORDS ? 0 : team.id);
}

TS_FN bool ts_barrier_is_over(ts_barrier_token token) {
    return (token.before ^ token.latest) >= TS_BARRIER_EPISODE;
}
