// A hundred dependent steps in one region: in each, every cell takes its neighbour's value plus
// one.
#include <stdio.h>

#include <teamsync/omp/all.h>

enum { CELLS = 100000, STEPS = 100 };
static int cells[2][CELLS];
static ts_roll roll; // zeroed state is ready to use
static ts_barrier barrier;

int main(void) {
    // Ask for many teams. If the roll call finds that not all are resident, ask for those that
    // were.
    for (int teams = 1024, done = 0; !done; teams = (int)roll.fit) {
#pragma omp target teams num_teams(teams) thread_limit(128) map(tofrom : cells, roll, barrier, done)
        {
            ts_scratch scratch;
#pragma omp parallel
            {
                const ts_team team = ts_team_here(&scratch);
                const uint32_t first = team.id * team.size + team.lane;
                const bool all_here = ts_roll_call(team, &roll);
                for (int step = 0; all_here && step < STEPS; step++) {
                    for (uint32_t i = first; i < CELLS; i += team.count * team.size) {
                        cells[(step + 1) % 2][i] = cells[step % 2][(i + CELLS / 3) % CELLS] + 1;
                    }
                    ts_barrier_sync(team, &barrier);
                }
                if (first == 0) {
                    done = all_here;
                }
            }
        }
    }
    printf("%u teams: cell 0 is %d after %d steps\n", roll.fit, cells[0][0], STEPS);
    return cells[0][0] != STEPS;
}
