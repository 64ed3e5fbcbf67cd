// A hundred dependent steps in one region: in each, every cell takes its neighbour's value plus
// one.
#include <stdio.h>

#include <teamsync/omp/all.h>

enum { CELLS = 100000, STEPS = 100 };
static int cells[2][CELLS];
static ts_roll roll; // zeroed state is ready to use
static ts_barrier barrier;

int main(void) {
#pragma omp target teams num_teams(1024) thread_limit(128) map(tofrom : cells, roll, barrier)
    {
        ts_scratch scratch;
#pragma omp parallel
        {
            ts_team team = ts_team_here(&scratch);
            const bool is_resident = ts_roll_join(&team, &roll); // it numbers those teams anew
            const uint32_t first = team.id * team.size + team.lane;
            for (int step = 0; is_resident && step < STEPS; step++) {
                for (uint32_t i = first; i < CELLS; i += team.count * team.size) {
                    cells[(step + 1) % 2][i] = cells[step % 2][(i + CELLS / 3) % CELLS] + 1;
                }
                ts_barrier_sync(team, &barrier);
            }
        }
    }
    printf("%u teams: cell 0 is %d after %d steps\n", roll.fit, cells[0][0], STEPS);
    return cells[0][0] != STEPS;
}
