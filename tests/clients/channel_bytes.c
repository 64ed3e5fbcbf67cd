// Team 1 sends team 0 items of each size from 1 byte up, each in a channel of its own. They must
// come out packed, with nothing written past the last.
#define TEAMS 2
#include "client.h"

enum { SIZES = 9, ALL_BYTES = SIZES * (SIZES + 1) / 2 };

struct {
    uint64_t memory[SIZES][TS_CHANNEL_BYTES(LANES, SIZES) / sizeof(uint64_t)];
    unsigned char received[LANES][ALL_BYTES + 1];
} shared SHARED;

static unsigned char byte_of(uint32_t lane, uint32_t at) {
    return (unsigned char)(lane * ALL_BYTES + at + 1);
}

static void run(ts_team team) {
    ts_channel channels[SIZES];
    for (uint32_t n = 0; n < SIZES; n++) {
        channels[n] = ts_channel_open(team, shared.memory[n], 0, LANES, n + 1);
    }
    if (team.id == 0) {
        ts_channel_receive_each(team, channels, SIZES, shared.received[team.lane]);
        return;
    }
    unsigned char items[ALL_BYTES];
    for (uint32_t at = 0; at < ALL_BYTES; at++) {
        items[at] = byte_of(team.lane, at);
    }
    for (uint32_t n = 0; n < SIZES; n++) {
        ts_channel_send(team, &channels[n], items + n * (n + 1) / 2);
    }
}

static void check(void) {
    for (uint32_t lane = 0; lane < LANES; lane++) {
        for (uint32_t at = 0; at <= ALL_BYTES; at++) {
            assert(shared.received[lane][at] == (at < ALL_BYTES ? byte_of(lane, at) : 0));
        }
    }
}

#include "main.h"
