// Lesson 5: a barrier across teams, and residency. See docs/lessons/5_barrier.md.
//     clang -O2 -fopenmp [--offload-arch=native] 5_barrier.c && ./a.out
#include <omp.h>
#include <sched.h>
#include <stdio.h>

#include "host_teams.h"

enum { TOO_MANY = 50000, MOST_POLLS = 100000, CLOSED = 1 << 30 };

// Waits for `teams` arrivals. A real barrier would wait for ever; this one gives up, closes, and
// leaves in `*fit` the most teams that were ever waiting together.
static int barrier(int *arrived, int teams, int *fit) {
    int seen;
#pragma omp flush // release: what this team wrote goes before its arrival
#pragma omp atomic capture
    seen = ++*arrived;
    for (int polls = 0; seen < teams; polls++) {
#if !defined(__AMDGCN__) && !defined(__NVPTX__)
        sched_yield(); // on a CPU, a late team may need this core
#endif
        const int last = seen;
#pragma omp atomic capture
        {
            seen = *arrived;
            *arrived |= polls < MOST_POLLS ? 0 : CLOSED;
        }
        if (polls >= MOST_POLLS && seen < CLOSED) {
            *fit = seen;
        }
        polls = seen == last ? polls : 0;
    }
#pragma omp flush // acquire: what the others wrote comes after it
    return seen < CLOSED;
}

// Each team leaves a note, passes the barrier and reads its neighbour's. Returns how many did.
static int swap_notes(int teams, int *fit) {
    static int notes[TOO_MANY];
    int arrived = 0;
    int read = 0;
#pragma omp target teams distribute num_teams(teams) thread_limit(1)                               \
    map(tofrom : arrived, read, fit[0 : 1], notes)
    for (int team = 0; team < teams; team++) {
        notes[team] = teams;
        if (barrier(&arrived, teams, fit) && notes[(team + 1) % teams] == teams) {
#pragma omp atomic update
            read += 1;
        }
    }
    return read;
}

int main(void) {
    ALLOW_HOST_TEAMS(8); // on a CPU, this many teams run at once
    printf("Teams swap notes across a barrier on the %s.\n",
           omp_get_num_devices() > 0 ? "GPU" : "CPU");
    int fit = TOO_MANY;
    const int broken = swap_notes(TOO_MANY, &fit);
    printf("broken: %d of %d teams got through; %d were resident, waiting for the rest to start\n",
           broken, TOO_MANY, fit);
    if (fit == 1) {
        puts("This compiler runs teams one after another, as GCC does. Use clang.");
    }
    const int teams = fit;
    const int fixed = swap_notes(teams, &fit);
    printf("fixed:  %d of %d teams got through\n", fixed, teams);
    return fixed != teams;
}
