// Lesson 1: the lost update. See docs/lessons/1_lost_update.md.
//     clang -O2 -fopenmp [--offload-arch=native] 1_lost_update.c && ./a.out
#include <omp.h>
#include <sched.h>
#include <stdio.h>

#include "host_teams.h"

enum { TEAMS = 8, ROUNDS = 1000 };

// On a CPU, let another team have the core. A GPU runs them all at once anyway.
static void give_way(void) {
#if !defined(__AMDGCN__) && !defined(__NVPTX__)
    sched_yield();
#endif
}

static int count(int atomically) {
    int total = 0;
#pragma omp target teams distribute num_teams(TEAMS) thread_limit(1) map(tofrom : total)
    for (int team = 0; team < TEAMS; team++) {
        for (int round = 0; round < ROUNDS; round++) {
            if (atomically) {
#pragma omp atomic update
                total += 1;
            } else {
                // What `total += 1` means, in slow motion.
                const int seen = *(volatile int *)&total;
                give_way();
                *(volatile int *)&total = seen + 1;
            }
        }
    }
    return total;
}

int main(void) {
    ALLOW_HOST_TEAMS(64); // on a CPU, allow more teams than cores
    printf("%d teams count to %d on the %s.\n", TEAMS, TEAMS * ROUNDS,
           omp_get_num_devices() > 0 ? "GPU" : "CPU");
    const int broken = count(0);
    printf("broken: %d\n", broken);
    if (broken == TEAMS * ROUNDS) {
        puts("Nothing was lost this time. If so on every run, the compiler runs teams one after "
             "another, as GCC does: use clang.");
    }
    const int fixed = count(1);
    printf("fixed:  %d\n", fixed);
    return fixed != TEAMS * ROUNDS;
}
