// The other teams send team 0 more messages than a channel has slots. One lane of team 0 is slow,
// so the senders run as far ahead as they may.
#include "client.h"

#if !defined(WORDS)
#define WORDS 2
#endif

enum { SENDERS = TEAMS - 1, MESSAGES = TSI_CHANNEL_SLOTS + ROUNDS };

#define ITEM_BYTES (WORDS * sizeof(uint32_t))

struct {
    uint64_t memory[SENDERS * TS_CHANNEL_BYTES(LANES, ITEM_BYTES) / sizeof(uint64_t)];
    uint32_t received[LANES];
} shared SHARED;

static uint32_t word_of(uint32_t sender, uint32_t message, uint32_t lane, uint32_t n) {
    return ((message * SENDERS + sender) * LANES + lane) * WORDS + n + 1;
}

TS_FN void send_all(ts_team team, uint32_t sender) {
    ts_channel channel = ts_channel_open(team, shared.memory, sender, LANES, ITEM_BYTES);
    for (uint32_t message = 0; message < MESSAGES; message++) {
        uint32_t item[WORDS];
        for (uint32_t n = 0; n < WORDS; n++) {
            item[n] = word_of(sender, message, team.lane, n);
        }
        ts_channel_send(team, &channel, item);
    }
}

TS_FN void receive_all(ts_team team) {
    ts_channel channels[SENDERS];
    for (uint32_t sender = 0; sender < SENDERS; sender++) {
        channels[sender] = ts_channel_open(team, shared.memory, sender, LANES, ITEM_BYTES);
    }
    for (uint32_t message = 0; message < MESSAGES; message++) {
        if (team.lane == LANES - 1) {
            ts_pause(LONG_PAUSE_NS);
        }
        uint32_t items[SENDERS * WORDS] = {0};
        ts_channel_receive_each(team, channels, SENDERS, items);
        for (uint32_t n = 0; n < SENDERS * WORDS; n++) {
            assert(items[n] == word_of(n / WORDS, message, team.lane, n % WORDS));
        }
        shared.received[team.lane]++;
    }
}

static void run(ts_team team) {
    if (team.id == 0) {
        receive_all(team);
    } else {
        send_all(team, team.id - 1);
    }
}

static void check(void) {
    assert(shared.received[LANES - 1] == MESSAGES);
}

#include "main.h"
