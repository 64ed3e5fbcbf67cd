// The other teams send team 0 more messages than a channel has slots. One lane of team 0 is slow,
// so the senders run as far ahead as they may. No item is a whole number of words.
#include "client.h"

enum { SENDERS = TEAMS - 1, MESSAGES = TSI_CHANNEL_SLOTS + ROUNDS, MOST_BYTES = 7 };

struct {
    uint64_t memory[SENDERS][TS_CHANNEL_BYTES(LANES, MOST_BYTES) / sizeof(uint64_t)];
    uint32_t received[LANES];
} shared SHARED;

static uint32_t bytes_of(uint32_t sender) {
    return sender % 2 == 0 ? MOST_BYTES : 2;
}

static unsigned char byte_of(uint32_t sender, uint32_t message, uint32_t lane, uint32_t at) {
    return (unsigned char)(((message * SENDERS + sender) * LANES + lane) * MOST_BYTES + at + 1);
}

static void send_all(ts_team team, uint32_t sender) {
    ts_channel channel = ts_channel_open(team, shared.memory[sender], 0, LANES, bytes_of(sender));
    for (uint32_t message = 0; message < MESSAGES; message++) {
        unsigned char item[MOST_BYTES];
        for (uint32_t at = 0; at < MOST_BYTES; at++) {
            item[at] = byte_of(sender, message, team.lane, at);
        }
        ts_channel_send(team, &channel, item);
    }
}

static void receive_all(ts_team team) {
    ts_channel channels[SENDERS];
    for (uint32_t sender = 0; sender < SENDERS; sender++) {
        channels[sender] = ts_channel_open(team, shared.memory[sender], 0, LANES, bytes_of(sender));
    }
    for (uint32_t message = 0; message < MESSAGES; message++) {
        if (team.lane == LANES - 1) {
            ts_pause(LONG_PAUSE_NS);
        }
        unsigned char items[SENDERS * MOST_BYTES + 1] = {0};
        ts_channel_receive_each(team, channels, SENDERS, items);
        const unsigned char *next = items;
        for (uint32_t sender = 0; sender < SENDERS; sender++) {
            for (uint32_t at = 0; at < bytes_of(sender); at++, next++) {
                assert(*next == byte_of(sender, message, team.lane, at));
            }
        }
        assert(*next == 0);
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
