#include "client.h"

enum { CAPACITY = 1, NOTES = (TEAMS - 1) * ROUNDS * LANES };

struct {
    _Alignas(8) ts_word memory[TS_QUEUE_BYTES(CAPACITY, sizeof(uint32_t)) / sizeof(ts_word)];
    uint32_t notes[NOTES];
} shared SHARED;

static void push(ts_team team, ts_queue queue, uint32_t first, bool blocks) {
    const uint32_t item = first + team.lane;
    if (blocks) {
        ts_queue_push(team, queue, &item);
        return;
    }
    while (!ts_queue_try_push(team, queue, &item)) {
        ts_pause(0);
    }
}

static uint32_t pop(ts_team team, ts_queue queue, bool blocks) {
    uint32_t item = 0;
    if (blocks) {
        ts_queue_pop(team, queue, &item);
        return item;
    }
    while (!ts_queue_try_pop(team, queue, &item)) {
        ts_pause(0);
    }
    return item;
}

#include "messages.h"
