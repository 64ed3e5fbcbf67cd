// Teams that `num_threads` narrows, in a region that clang makes SPMD and in one that it cannot.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../omp/all.h"

enum { TEAMS = 8, LIMIT = 128, ROUNDS = 10 };

typedef struct {
    ts_mutex mutex;
    uint32_t sum;
} tally;

// The last lane adds what the leader shared, so the sum is right only if the lanes keep in step.
TS_FN void count(ts_team team, tally *shared) {
    for (uint32_t round = 1; round <= ROUNDS; round++) {
        const uint32_t value = ts_team_share(team, ts_is_leader(team) ? round : 0);
        ts_mutex_lock(team, &shared->mutex);
        if (team.lane == team.size - 1) {
            shared->sum += value;
        }
        ts_mutex_unlock(team, &shared->mutex);
    }
}

static uint32_t count_in_spmd_mode(int threads) {
    tally shared = {0};
#pragma omp target teams num_teams(TEAMS) thread_limit(LIMIT) map(shared)
    {
        ts_scratch scratch;
#pragma omp parallel num_threads(threads)
        count(ts_team_here(&scratch), &shared);
    }
    return shared.sum;
}

// The library's `asm`, outside `parallel`, keeps clang from making the region SPMD.
static uint32_t count_in_generic_mode(int threads) {
    tally shared = {0};
#pragma omp target teams num_teams(TEAMS) thread_limit(LIMIT) map(shared)
    {
        ts_scratch scratch;
        ts_flush_acquire();
#pragma omp parallel num_threads(threads)
        count(ts_team_here(&scratch), &shared);
    }
    return shared.sum;
}

// The arguments are `spmd` or `generic`, then the numbers of threads to try.
int main(int argc, char **argv) {
    if (omp_get_num_devices() == 0) {
        puts("Skipped: there is no GPU");
        return 77;
    }
    const uint32_t expected = TEAMS * ROUNDS * (ROUNDS + 1) / 2;
    bool right = argc > 2;
    for (int i = 2; i < argc; i++) {
        const int threads = (int)strtol(argv[i], NULL, 10);
        const uint32_t sum = strcmp(argv[1], "spmd") == 0 ? count_in_spmd_mode(threads)
                                                          : count_in_generic_mode(threads);
        printf("%d threads: %u of %u\n", threads, sum, expected);
        fflush(stdout); // a stop would lose the buffer
        right &= sum == expected;
    }
    return !right;
}
