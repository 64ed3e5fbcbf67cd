// Lesson 2: a lock from atomics. See docs/lessons/2_lock.md.
//     clang -O2 -fopenmp [--offload-arch=native] 2_lock.c && ./a.out
#include <omp.h>
#include <sched.h>
#include <stdio.h>

#include "host_teams.h"

enum { TEAMS = 8, ROUNDS = 500 };

static void give_way(void) {
#if !defined(__AMDGCN__) && !defined(__NVPTX__)
    sched_yield(); // on a CPU, the holder may need this core
#endif
}

// Broken: each step is atomic, but two teams can both see 0 before either writes 1.
static int look_then_take(int *held) {
    int was_held;
#pragma omp atomic read
    was_held = *held;
    if (!was_held) {
        give_way();
#pragma omp atomic write
        *held = 1;
    }
    return !was_held;
}

// Fixed: looking and taking are one step.
static int swap_in(int *held) {
    int was_held;
#pragma omp atomic capture
    {
        was_held = *held;
        *held = 1;
    }
    return !was_held;
}

static int count_under_lock(int fixed) {
    int held = 0;
    int total = 0;
#pragma omp target teams distribute num_teams(TEAMS) thread_limit(1) map(tofrom : held, total)
    for (int team = 0; team < TEAMS; team++) {
        for (int round = 0; round < ROUNDS; round++) {
            while (!(fixed ? swap_in(&held) : look_then_take(&held))) {
                give_way();
            }
#pragma omp flush // lesson 3 explains the two flushes
            const int seen = total;
            give_way();
            total = seen + 1;
#pragma omp flush
#pragma omp atomic write
            held = 0;
        }
    }
    return total;
}

int main(void) {
    ALLOW_HOST_TEAMS(64); // on a CPU, allow more teams than cores
    printf("%d teams count to %d under a lock on the %s.\n", TEAMS, TEAMS * ROUNDS,
           omp_get_num_devices() > 0 ? "GPU" : "CPU");
    const int broken = count_under_lock(0);
    printf("broken: %d\n", broken);
    if (broken == TEAMS * ROUNDS) {
        puts("Nothing was lost this time. If so on every run, the compiler runs teams one after "
             "another, as GCC does: use clang.");
    }
    const int fixed = count_under_lock(1);
    printf("fixed:  %d\n", fixed);
    return fixed != TEAMS * ROUNDS;
}
