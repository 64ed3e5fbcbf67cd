// Lesson 3: the missing flush. See docs/lessons/3_flush.md.
//     clang -O2 -fopenmp [--offload-arch=native] 3_flush.c && ./a.out
#include <omp.h>
#include <sched.h>
#include <stdio.h>

#include "host_teams.h"

enum { ROUNDS = 500, MOST_POLLS = 2000000, TIMED_OUT = -1 };

// Returns 0 if the turn never comes.
static int await_turn(int *turn, int mine) {
    for (int polls = 0; polls < MOST_POLLS; polls++) {
        int now;
#pragma omp atomic read
        now = *turn;
        if (now == mine) {
            return 1;
        }
#if !defined(__AMDGCN__) && !defined(__NVPTX__)
        sched_yield(); // on a CPU, the other team may need this core
#endif
    }
    return 0;
}

// Two teams take strict turns to add to one number, so only a stale read can lose an update.
static int take_turns(int flushes) {
    int words[64] = {0}; // the turn and the number, a cache line apart
    int late = 0;
#pragma omp target teams distribute num_teams(2) thread_limit(1) map(tofrom : words, late)
    for (int team = 0; team < 2; team++) {
        for (int mine = team; mine < 2 * ROUNDS; mine += 2) {
            if (!await_turn(&words[0], mine)) {
#pragma omp atomic write
                late = 1;
                break;
            }
            if (flushes) {
#pragma omp flush // acquire: the number is read after the turn, and not from a stale cache
            }
            words[32] += 1;
            if (flushes) {
#pragma omp flush // release: the number arrives before the turn does
            }
#pragma omp atomic write
            words[0] = mine + 1;
        }
    }
    return late ? TIMED_OUT : words[32];
}

int main(void) {
    ALLOW_HOST_TEAMS(64); // on a CPU, allow more teams than cores
    printf("Two teams take turns to count to %d on the %s.\n", 2 * ROUNDS,
           omp_get_num_devices() > 0 ? "GPU" : "CPU");
    const int broken = take_turns(0);
    if (broken == TIMED_OUT) {
        puts("A turn never came: this compiler runs teams one after another, as GCC does. Use "
             "clang.");
        return 1;
    }
    printf("broken: %d\n", broken);
    if (broken == 2 * ROUNDS) {
        puts("Nothing was lost, but the program is still wrong. An x86 CPU keeps these accesses in "
             "order; an ARM CPU or a GPU need not.");
    }
    const int fixed = take_turns(1);
    printf("fixed:  %d\n", fixed);
    return fixed != 2 * ROUNDS;
}
