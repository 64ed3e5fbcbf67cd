// count.hip as one of clang's bare OpenMP kernels, which needs a GPU.
#include <stdio.h>

#include <teamsync/omp/all.h>

enum { TEAMS = 1000, THREADS = 64 };
static ts_mutex mutex; // zeroed state is ready to use
static int totals[THREADS];

int main(void) {
#pragma omp target teams ompx_bare num_teams(TEAMS) thread_limit(THREADS) map(mutex, totals)
    {
        TS_BARE_SCRATCH(scratch);
        const ts_team team = ts_team_here(scratch);
        ts_mutex_lock(team, &mutex);
        totals[team.lane] += 1;
        ts_mutex_unlock(team, &mutex);
    }
    printf("%d of %d teams counted\n", totals[0], TEAMS);
    return totals[0] != TEAMS;
}
