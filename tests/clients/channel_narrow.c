// A channel of one lane between teams of more. The sender's other lanes have no item, so nothing
// keeps the receiver from getting ahead of them.
#define TEAMS 2
#include "client.h"

enum { MESSAGES = 2 * TSI_CHANNEL_SLOTS };

struct {
    uint64_t memory[TS_CHANNEL_BYTES(1, sizeof(uint32_t)) / sizeof(uint64_t)];
    uint32_t last;
} shared SHARED;

static void run(ts_team team) {
    ts_channel channel = ts_channel_open(team, shared.memory, 0, 1, sizeof(uint32_t));
    if (team.id == 0 && team.lane != 0) {
        ts_pause(LONG_PAUSE_NS);
    }
    for (uint32_t message = 1; message <= MESSAGES; message++) {
        if (team.id == 0) {
            ts_channel_send(team, &channel, &message);
            continue;
        }
        uint32_t item = 0;
        ts_channel_receive(team, &channel, &item);
        assert(item == (team.lane == 0 ? message : 0));
        if (team.lane == 0) {
            shared.last = item;
        }
    }
}

static void check(void) {
    assert(shared.last == MESSAGES);
}

#include "main.h"
