// Each lane pushes another lane's note. Every call moves a whole team's items, so a try moves all
// of them or none.
#include "client.h"

enum { CAPACITY = LANES, NOTES = (TEAMS - 1) * ROUNDS * LANES };

struct {
    _Alignas(8) ts_word memory[TS_QUEUE_BYTES(CAPACITY, sizeof(uint32_t)) / sizeof(ts_word)];
    uint32_t notes[NOTES];
} shared SHARED;

static void push(ts_team team, ts_queue queue, uint32_t first, bool blocks) {
    const uint32_t item = first + OTHER_LANE(team);
    if (blocks) {
        ts_queue_push_team(team, queue, &item, LANES);
        return;
    }
    while (ts_queue_try_push_team(team, queue, &item, LANES) == 0) {
        ts_pause(0);
    }
}

static uint32_t pop(ts_team team, ts_queue queue, bool blocks) {
    uint32_t item = 0;
    if (blocks) {
        ts_queue_pop_team(team, queue, &item, LANES);
        return item;
    }
    while (ts_queue_try_pop_team(team, queue, &item, LANES) == 0) {
        ts_pause(0);
    }
    return item;
}

#include "messages.h"
