// Which words of a ts_barrier a team uses, and what it adds to them.
//
// One passage of all teams through the barrier is an episode. Each team adds its share to a word,
// and the shares of the word's members sum to exactly 2^16. So the word's high half goes up by one
// when the last member arrives, and the word never needs a reset. With three teams, say, the shares
// are 65,534, 1 and 1.
//
// A word serves one atomic at a time, so the shape depends on the number of teams:
// - Flat: all teams use one word.
// - Quorums (Maekawa, 1985): each team uses 6 of 31 words at once. Any two teams have a word in
//   common, so one release is still enough, and a word has only a fifth of the teams as members.
// - Shards: each team arrives on one of 16 words, and the last to arrive there adds to all 16
//   departure words. That takes a second release, but only one atomic from most teams.
#pragma once

#include <assert.h>

#include "../isa/cache.h"
#include "../isa/pause.h"
#include "../state.h"

enum { TSI_BARRIER_EPISODE = 1 << 16 };

typedef enum { TSI_SHAPE_FLAT, TSI_SHAPE_QUORUMS, TSI_SHAPE_SHARDS } tsi_barrier_shape;

static_assert((int)TSI_ATOMICS_PER_TRIP >= TSI_QUORUM_WORDS, "every quorum needs a team");

// A trip is the time that a release takes to reach its word. With this many teams, the atomics that
// queue at a quorum's word take one trip too.
enum { TSI_QUORUM_TRIP_TEAMS = (int)TSI_ATOMICS_PER_TRIP * TSI_QUORUM_WORDS / TSI_QUORUM_SIZE };

static_assert(2 * TSI_QUORUM_TRIP_TEAMS < TSI_BARRIER_EPISODE / TSI_QUORUM_SIZE,
              "see tsi_quorum_share");

// Shards cost two more trips, which pays once a word's queue takes longer. A quorum is slow without
// a lane for each word. All teams must choose alike, so `most_lanes` is the launch's, not the
// team's.
TS_FN tsi_barrier_shape tsi_barrier_shape_for(ts_team team, uint32_t most_lanes) {
    if (TSI_ON_GPU && most_lanes < TSI_QUORUM_SIZE) {
        return team.count <= 3 * TSI_ATOMICS_PER_TRIP ? TSI_SHAPE_FLAT : TSI_SHAPE_SHARDS;
    }
    if (team.count <= TSI_ATOMICS_PER_TRIP) {
        return TSI_SHAPE_FLAT;
    }
    return team.count <= 2 * TSI_QUORUM_TRIP_TEAMS ? TSI_SHAPE_QUORUMS : TSI_SHAPE_SHARDS;
}

// Where the queue at a quorum's word outlasts a trip, an early poll only lengthens it.
TS_FN uint32_t tsi_quorum_pause_ns(ts_team team) {
    return team.count > TSI_QUORUM_TRIP_TEAMS ? TSI_TURN_NS / 4 : 0;
}

// The share of member `id` of `count`, when member m uses word m modulo `words`. A word's first
// member adds what the ones of all its other members leave of an episode.
TS_FN ts_word tsi_barrier_share_of(uint32_t id, uint32_t count, uint32_t words) {
    return id < words ? TSI_BARRIER_EPISODE - (count - 1 - id) / words : 1;
}

// The same, with the teams as the members.
TS_FN ts_word tsi_barrier_share(ts_team team, uint32_t words) {
    return tsi_barrier_share_of(team.id, team.count, words);
}

// The nth word of a team's quorum.
TS_FN ts_word *tsi_quorum_word(ts_team team, ts_barrier *barrier, uint32_t n) {
    // A byte each for 0, 1, 3, 8, 12 and 18, whose differences modulo 31 are all of 1 to 30.
    const uint32_t offset = (uint32_t)(0x120C08030100U >> 8 * n) & 0xFF;
    return &barrier->quorums[(size_t)((team.id + offset) % TSI_QUORUM_WORDS) * TSI_SLICE_STEP];
}

// What a team adds to the nth word of its quorum.
//
// Teams whose ids are equal modulo 31 form a class and have the same quorum. Each word is used by
// six classes, once for each n, so each class must add a sixth of 65,536: 10,922, or 10,926 for
// n = 0, which takes the remainder. Dividing that among the class would delay every episode, so the
// shares are differences that cancel instead. A team adds the next id in its class minus its own,
// except that the first counts from 0 and the last counts up to the class's part.
//
// With 70 teams and n = 1, the class of teams 3, 34 and 65 adds
//     team 3:       34 -  0 =     34
//     team 34:      65 - 34 =     31
//     team 65:  10,922 - 65 = 10,857, which makes 10,922.
TS_FN ts_word tsi_quorum_share(ts_team team, uint32_t n) {
    const ts_word part = TSI_BARRIER_EPISODE / TSI_QUORUM_SIZE +
                         (n == 0 ? TSI_BARRIER_EPISODE % TSI_QUORUM_SIZE : 0);
    const uint32_t next = tsi_not_hoisted(team.id) + TSI_QUORUM_WORDS;
    return (next < team.count ? next : part) - (team.id < TSI_QUORUM_WORDS ? 0 : team.id);
}

TS_FN bool tsi_barrier_is_over(ts_barrier_token token) {
    return (token.before ^ token.latest) >= TSI_BARRIER_EPISODE;
}
