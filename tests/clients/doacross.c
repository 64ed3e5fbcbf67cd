// Each cell is one more than the cell above it.
#include "client.h"

enum { ROWS = TEAMS, COLUMNS = ROUNDS };

struct {
    _Alignas(8) ts_word memory[TS_DOACROSS_BYTES(ROWS) / sizeof(ts_word)];
    uint32_t cells[ROWS + 1][COLUMNS][LANES];
} shared SHARED;

static void run(ts_team team) {
    const ts_doacross loop = ts_doacross_at(shared.memory, ROWS, COLUMNS, 1);
    // Without `last`, GenMC would take this for a loop of polls, and stop a lane after one row.
    for (int32_t i, last = -1; (i = ts_doacross_claim(team, loop, 1)) < ROWS; last = i) {
        assert(i > last);
        for (int32_t j = 0; j < COLUMNS; j++) {
            ts_doacross_wait(team, loop, ts_at(i - 1, j, 0));
            shared.cells[i + 1][j][team.lane] = shared.cells[i][j][OTHER_LANE(team)] + 1;
            ts_doacross_post(team, loop, ts_at(i, j, 0));
        }
    }
}

static void check(void) {
    for (uint32_t j = 0; j < COLUMNS; j++) {
        assert(shared.cells[ROWS][j][0] == ROWS);
    }
}

#include "main.h"
