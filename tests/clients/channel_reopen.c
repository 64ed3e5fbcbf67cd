// Each round opens a ring of channels anew, with other teams at their ends, and the stamps wrap on
// the way. A team sends three messages before it receives any, which must not make it wait.
#if !defined(ROUNDS)
#define ROUNDS 3
#endif
#include "client.h"

enum { BURST = 3 };

#define EARLIER_MESSAGES (UINT32_MAX - BURST - 1)

struct {
    uint64_t memory[TEAMS * TS_CHANNEL_BYTES(LANES, sizeof(uint32_t)) / sizeof(uint64_t)];
    ts_barrier barrier;
    uint32_t received[TEAMS][LANES];
} shared SHARED;

TS_FN ts_channel open_channel(ts_team team, uint32_t index) {
    return ts_channel_open(team, shared.memory, index % TEAMS, LANES, sizeof(uint32_t));
}

// Leaves a channel as EARLIER_MESSAGES would have.
static void age_channel(ts_team team) {
    const ts_channel channel = open_channel(team, team.id);
    for (uint32_t n = 0; n < TSI_CHANNEL_SLOTS; n++) {
        const ts_word stamp = EARLIER_MESSAGES - n;
        *tsi_channel_word(team, &channel, stamp, 0) = (tsi_wide)stamp << 32;
    }
    if (ts_is_leader(team)) {
        channel.counts->sent.value = channel.counts->received.value = EARLIER_MESSAGES;
    }
}

static uint32_t item_of(uint32_t index, uint32_t message, uint32_t lane) {
    return (message * TEAMS + index % TEAMS) * LANES + lane + 1;
}

static void run(ts_team team) {
    age_channel(team);
    for (uint32_t round = 0; round < ROUNDS; round++) {
        ts_barrier_sync(team, &shared.barrier);
        const uint32_t index = team.id + round;
        ts_channel out = open_channel(team, index);
        for (uint32_t n = 0; n < BURST; n++) {
            const uint32_t item = item_of(index, round * BURST + n, team.lane);
            ts_channel_send(team, &out, &item);
        }
        ts_channel in = open_channel(team, index + 1);
        for (uint32_t n = 0; n < BURST; n++) {
            uint32_t item = 0;
            ts_channel_receive(team, &in, &item);
            assert(item == item_of(index + 1, round * BURST + n, team.lane));
            shared.received[team.id][team.lane]++;
        }
    }
}

static void check(void) {
    assert(shared.received[TEAMS - 1][LANES - 1] == ROUNDS * BURST);
}

#include "main.h"
