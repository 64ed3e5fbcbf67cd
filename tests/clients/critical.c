// A section reads what its caller wrote, and the caller reads what the section wrote.
#include "client.h"

struct {
    ts_critical critical;
    uint32_t counts[LANES], inputs[TEAMS][LANES], outputs[TEAMS][LANES];
} shared SHARED;

static void section(ts_team team, void *data, uint32_t caller, uint64_t argument) {
    (void)data;
    shared.counts[(team.lane + caller) % LANES]++;
    shared.outputs[caller][team.lane] =
        shared.inputs[caller][OTHER_LANE(team)] + (uint32_t)argument;
}

static void run(ts_team team) {
    for (uint32_t round = 0; round < ROUNDS; round++) {
        shared.inputs[team.id][team.lane] = round + 1;
        ts_critical_run(team, &shared.critical, section, NULL, 100 * (uint64_t)team.id);
        assert(shared.outputs[team.id][OTHER_LANE(team)] == 100 * team.id + round + 1);
    }
}

static void check(void) {
    assert(shared.counts[0] == TEAMS * ROUNDS);
}

#include "main.h"
