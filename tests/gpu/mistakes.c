// mistakes.h in OpenMP. The arguments are `gpu` or `cpu`, the mistake, and a team's threads.
#include <stdlib.h>

#include "../../examples/host_teams.h"
#include "../../omp/all.h"

#include "mistakes.h"

static mistake_state shared;

// clang-format off
#define DEFINE_REGION(name)                                                                        \
    static void launch_##name(bool on_gpu, int teams, int lanes) {                                 \
        _Pragma("omp target teams if(target: on_gpu) num_teams(teams) thread_limit(lanes) map(shared)") \
        {                                                                                          \
            ts_scratch scratch;                                                                    \
            _Pragma("omp parallel")                                                                \
            name(ts_team_here(&scratch), &shared);                                                 \
        }                                                                                          \
    }
// clang-format on
DEFINE_REGION(right_use)
MISTAKES(DEFINE_REGION)

// As a user of omp_set_lock would write it.
static void lock_in_a_loop(bool on_gpu, int lanes) {
#pragma omp target teams distribute parallel for if (target : on_gpu) num_teams(1)                 \
    thread_limit(lanes) map(shared)
    for (int record = 0; record < LANES; record++) {
        ts_scratch scratch;
        scratch.leaders_addresses = 0; // and so not the leader's by chance
        use_mutex(ts_team_here(&scratch), &shared.mutexes[record]);
    }
}

int main(int argc, char **argv) {
#define LAUNCHER(name) launch_##name,
    static void (*const launchers[])(bool, int, int) = {MISTAKES(LAUNCHER)};
    if (argc != 4) {
        return 2;
    }
    const bool on_gpu = strcmp(argv[1], "gpu") == 0;
    const int mistake = mistake_named(argv[2]), lanes = atoi(argv[3]);
    if (on_gpu && omp_get_num_devices() == 0) {
        puts("Skipped: there is no GPU");
        return 77;
    }
    ALLOW_HOST_TEAMS(8);
    launch_right_use(on_gpu, 1, on_gpu ? lanes : 1); // a busy CPU's threads could miss the deadline
    report_right_use();
    if (strcmp(argv[2], "lock_in_a_loop") == 0) {
        lock_in_a_loop(on_gpu, lanes);
    } else if (mistake != NO_SUCH_MISTAKE) {
        launchers[mistake](on_gpu, on_gpu && mistake == mistake_too_many_teams ? CROWD : TEAMS,
                           lanes);
    }
    puts("The program went on");
    return 0;
}
