// There is one object fewer than teams, and an owner counts in its object.
#include "client.h"

enum { OBJECTS = TEAMS - 1 };

struct {
    _Alignas(8) ts_word memory[TS_POOL_BYTES(OBJECTS) / sizeof(ts_word)];
    uint32_t uses[OBJECTS][LANES];
} shared SHARED;

static uint32_t take_by_tries(ts_team team, ts_pool pool) {
    uint32_t object = 0;
    while (ts_is_leader(team) && !ts_pool_try_take(team, pool, &object)) {
        ts_pause(0);
    }
    return ts_team_share(team, object);
}

static void run(ts_team team) {
    const ts_pool pool = ts_pool_at(shared.memory, OBJECTS);
    for (uint32_t round = 0; round < ROUNDS; round++) {
        const uint32_t object =
            (team.id + round) % 2 == 0 ? ts_pool_take_team(team, pool) : take_by_tries(team, pool);
        shared.uses[object][(team.lane + team.id) % LANES]++;
        ts_pool_give_team(team, pool, object);
    }
}

static void check(void) {
    uint32_t uses = 0;
    for (uint32_t object = 0; object < OBJECTS; object++) {
        uses += shared.uses[object][0];
    }
    assert(uses == TEAMS * ROUNDS);
}

#include "main.h"
