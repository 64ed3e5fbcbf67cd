// Every thread of a thousand teams adds to its own total, under one mutex.
#include <stdio.h>

#include <teamsync/hip/all.h>

#if defined(__CUDACC__)
#define hipMemcpyFromSymbol cudaMemcpyFromSymbol
#endif

enum { TEAMS = 1000, THREADS = 64 };
__device__ ts_mutex mutex; // zeroed state is ready to use
__device__ int totals[THREADS];

__global__ void count() {
    __shared__ ts_scratch scratch;
    const ts_team team = ts_team_here(&scratch);
    ts_mutex_lock(team, &mutex);
    totals[team.lane] += 1;
    ts_mutex_unlock(team, &mutex);
}

int main() {
    int total = 0;
    count<<<TEAMS, THREADS>>>();
    const int error = hipMemcpyFromSymbol(&total, totals, sizeof total);
    printf("%d of %d teams counted (status %d)\n", total, TEAMS, error);
    return total != TEAMS;
}
