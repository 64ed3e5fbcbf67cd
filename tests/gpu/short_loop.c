// A loop that begins and ends with the leader's work, and has little else; see ts_is_leader.
#include <stdio.h>

#include "../../omp/all.h"

enum { ROWS = 8 };

int main(void) {
    static uint64_t memory[TS_DOACROSS_BYTES(ROWS) / sizeof(uint64_t)];
    if (omp_get_num_devices() == 0) {
        puts("Skipped: there is no GPU");
        return 77;
    }
#pragma omp target teams num_teams(2) thread_limit(32) map(memory)
    {
        ts_scratch scratch;
#pragma omp parallel
        {
            const ts_team team = ts_team_here(&scratch);
            const ts_doacross loop = ts_doacross_at(memory, ROWS, 1, 1);
            for (int32_t i; (i = ts_doacross_claim(team, loop, 1)) < ROWS;) {
                ts_doacross_post(team, loop, ts_at(i, 0, 0));
            }
        }
    }
    const ts_doacross loop = ts_doacross_at(memory, ROWS, 1, 1);
    int32_t done = 0;
    for (int32_t i = 0; i < ROWS; i++) {
        done += ts_doacross_is_done(ts_team_here(NULL), loop, ts_at(i, 0, 0));
    }
    puts(done == ROWS ? "passed" : "wrong");
    return done != ROWS;
}
