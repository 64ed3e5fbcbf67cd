// All lanes get one answer, and the state is left ready for the next launch.
#include "client.h"

struct {
    ts_roll roll;
    uint32_t answers[TEAMS][LANES];
} shared SHARED;

static void run(ts_team team) {
    shared.answers[team.id][team.lane] = ts_roll_call(team, &shared.roll);
}

static void check(void) {
    assert(shared.roll.fit >= 1 && shared.roll.fit <= TEAMS);
    assert(shared.roll.arrived.value == 0 && shared.roll.left.word == 0);
    for (uint32_t n = 0; n < TEAMS * LANES; n++) {
        assert(shared.answers[n / LANES][n % LANES] == (shared.roll.fit == TEAMS));
    }
}

#include "main.h"
