// Host threads share one loop. Each is team 0 of 1, as ts_team_here makes it, and each is refused.
#define LANES 1
#include "client.h"

enum { ROWS = TEAMS };

struct {
    _Alignas(8) ts_word memory[TS_DOACROSS_BYTES(ROWS) / sizeof(ts_word)];
    uint32_t cells[ROWS + 1];
} shared SHARED;

static void run(ts_team team) {
    team.id = 0;
    team.count = 1;
    const ts_doacross loop = ts_doacross_at(shared.memory, ROWS, 1, 1);
    for (int32_t i; (i = ts_doacross_claim(team, loop, 1)) < ROWS;) {
        ts_doacross_wait(team, loop, ts_at(i - 1, 0, 0));
        shared.cells[i + 1] = shared.cells[i] + 1;
        ts_doacross_post(team, loop, ts_at(i, 0, 0));
    }
}

static void check(void) {
    assert(shared.cells[ROWS] == ROWS);
}

#include "main.h"
