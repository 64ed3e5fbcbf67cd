// Teams that `num_threads` narrows, in a region that clang makes SPMD and in one that it cannot.
#include <stdio.h>
#include <stdlib.h>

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

// A call through a pointer, outside `parallel`, keeps clang from making the region SPMD.
static void do_nothing(void) {}
#pragma omp declare target(do_nothing)

static uint32_t count_in_generic_mode(int threads) {
    tally shared = {0};
#pragma omp target teams num_teams(TEAMS) thread_limit(LIMIT) map(shared)
    {
        ts_scratch scratch;
        void (*volatile unknown)(void) = do_nothing;
        unknown();
#pragma omp parallel num_threads(threads)
        count(ts_team_here(&scratch), &shared);
    }
    return shared.sum;
}

// The arguments are the numbers of threads to try.
int main(int argc, char **argv) {
    if (omp_get_num_devices() == 0) {
        puts("Skipped: there is no GPU");
        return 77;
    }
    const uint32_t expected = TEAMS * ROUNDS * (ROUNDS + 1) / 2;
    bool right = argc > 1;
    for (int i = 1; i < argc; i++) {
        const int threads = (int)strtol(argv[i], NULL, 10);
        const uint32_t generic = count_in_generic_mode(threads);
        const uint32_t spmd = count_in_spmd_mode(threads);
        printf("%d threads: %u and %u of %u\n", threads, generic, spmd, expected);
        right &= generic == expected && spmd == expected;
    }
    return !right;
}
