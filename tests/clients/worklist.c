// Each lane plants a binary tree, whose node n has the children 2n and 2n + 1. A level is a round,
// and all but the first are too large for the list. Runs follow each other with nothing between.
#if !defined(ROUNDS)
#define ROUNDS 4 // so that each of the list's three sizes is used again
#endif
#if !defined(RUNS)
#define RUNS 2
#endif
#include "client.h"

enum { ROOTS = TEAMS * LANES, CAPACITY = ROOTS + 1 };
enum { ABSENT, ADDED, TAKEN };

struct {
    uint64_t memory[TS_WORKLIST_BYTES(CAPACITY, sizeof(uint32_t)) / sizeof(uint64_t)];
    uint32_t nodes[RUNS][ROOTS << ROUNDS];
} shared SHARED;

static uint32_t size_of(uint32_t level) {
    return level == 0 ? ROOTS : CAPACITY;
}

TS_FN void add(ts_team team, const ts_worklist *list, uint32_t *nodes, uint32_t node) {
    nodes[node] = ts_worklist_add(team, list, &node) ? ADDED : ABSENT;
}

TS_FN void grow(ts_team team, ts_worklist *list, uint32_t *nodes, bool wraps) {
    add(team, list, nodes, ROOTS + team.id * LANES + team.lane);
    uint32_t level = 0;
    for (; ts_worklist_next_round(team, list); level++) {
        assert(list->round == level + 1 && list->size == size_of(level));
        if (wraps && level == 0) {
            list->round = UINT32_MAX; // which is odd too, so the items are in the same array
        }
        for (uint32_t node; ts_worklist_take(team, list, &node);) {
            assert(node >> level >= ROOTS && node >> level < 2 * ROOTS && nodes[node] == ADDED);
            nodes[node] = TAKEN;
            if (level + 1 < ROUNDS) {
                add(team, list, nodes, 2 * node);
                add(team, list, nodes, 2 * node + 1);
            }
        }
    }
    assert(level == ROUNDS && list->round == 0 && list->size == 0);
}

static void run(ts_team team) {
    ts_worklist list = ts_worklist_at(shared.memory, CAPACITY, sizeof(uint32_t));
    for (uint32_t n = 0; n < RUNS; n++) {
        grow(team, &list, shared.nodes[n], n == 1);
    }
    assert(!ts_worklist_next_round(team, &list));
}

static void check(void) {
    for (uint32_t n = 0; n < RUNS * ROUNDS; n++) {
        const uint32_t *nodes = shared.nodes[n / ROUNDS];
        const uint32_t level = n % ROUNDS, first = (uint32_t)ROOTS << level;
        uint32_t taken = 0;
        for (uint32_t node = first; node < 2 * first; node++) {
            assert(nodes[node] != ADDED);
            taken += nodes[node] == TAKEN;
        }
        assert(taken == size_of(level));
    }
}

#include "main.h"
