// A try may fail only if the queue is full or empty. Every team pushes before it pops, and there is
// space for all, so here none may.
#undef LANES
#define LANES 1
#include "client.h"

struct {
    _Alignas(8) ts_word memory[TS_QUEUE_BYTES(TEAMS, sizeof(uint32_t)) / sizeof(ts_word)];
    uint32_t sums[TEAMS];
} shared SHARED;

static void run(ts_team team) {
    const ts_queue queue = ts_queue_at(shared.memory, TEAMS, sizeof(uint32_t));
    for (uint32_t round = 0; round < ROUNDS; round++) {
        uint32_t item = team.id + 1;
        if (team.id == 1 && round == 0) {
            ts_queue_push(team, queue, &item); // before or after the side's first try
        } else {
            const bool pushed = ts_queue_try_push(team, queue, &item);
            assert(pushed);
        }
        const bool popped = ts_queue_try_pop(team, queue, &item);
        assert(popped);
        shared.sums[team.id] += item;
    }
}

static void check(void) {
    uint32_t sum = 0;
    for (uint32_t id = 0; id < TEAMS; id++) {
        sum += shared.sums[id];
    }
    assert(sum == ROUNDS * TEAMS * (TEAMS + 1) / 2);
}

#include "main.h"
