// A try must never wait for a call that has not begun. There is one item, for which a try and a
// blocking pop race, and the second item is pushed only once the try has returned.
#undef LANES
#define LANES 1
#undef TEAMS
#define TEAMS 2
#if !defined(ROUNDS)
#define ROUNDS 20
#endif
#include "client.h"

struct {
    _Alignas(8) ts_word memory[TS_QUEUE_BYTES(2, sizeof(uint32_t)) / sizeof(ts_word)];
    uint32_t popped;
} shared SHARED;

static void run(ts_team team) {
    const ts_queue queue = ts_queue_at(shared.memory, 2, sizeof(uint32_t));
    for (uint32_t round = 0; round < ROUNDS; round++) {
        uint32_t item = 1;
        if (team.id == 0) {
            ts_queue_push(team, queue, &item);
            if (ts_queue_try_pop(team, queue, &item)) {
                ts_queue_push(team, queue, &item);
            }
        } else {
            ts_queue_pop(team, queue, &item);
            shared.popped += item;
        }
    }
}

static void check(void) {
    assert(shared.popped == ROUNDS);
}

#include "main.h"
