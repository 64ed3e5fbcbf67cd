// Lesson 4: contention and fairness. See docs/lessons/4_fairness.md.
//     clang -O2 -fopenmp [--offload-arch=native] 4_fairness.c && ./a.out
#include <omp.h>
#include <sched.h>
#include <stdio.h>

#include "host_teams.h"

enum { TEAMS = 8, ROUNDS = 200 };

typedef struct {
    int held, next_ticket;
    int sections;     // finished so far; with tickets, also whose turn it is
    int longest_wait; // in other teams' sections
} lock;

static void give_way(void) {
#if !defined(__AMDGCN__) && !defined(__NVPTX__)
    sched_yield(); // on a CPU, the holder may need this core
#endif
}

static int fetch_add(int *word, int amount) {
    int before;
#pragma omp atomic capture
    {
        before = *word;
        *word += amount;
    }
    return before;
}

// Both locks return how many sections had finished when the team began to wait.
static int spin_lock(lock *self) {
    const int began = fetch_add(&self->sections, 0);
    for (int was_held = 1; was_held; give_way()) {
#pragma omp atomic capture
        {
            was_held = self->held;
            self->held = 1;
        }
    }
    return began;
}

static int ticket_lock(lock *self) {
    const int ticket = fetch_add(&self->next_ticket, 1);
    const int began = fetch_add(&self->sections, 0);
    while (fetch_add(&self->sections, 0) != ticket) {
        give_way();
    }
    return began;
}

static int longest_wait(int tickets) {
    lock shared = {0};
#pragma omp target teams distribute num_teams(TEAMS) thread_limit(1) map(tofrom : shared)
    for (int team = 0; team < TEAMS; team++) {
        for (int round = 0; round < ROUNDS; round++) {
            const int began = tickets ? ticket_lock(&shared) : spin_lock(&shared);
#pragma omp flush
            const int wait = fetch_add(&shared.sections, 0) - began;
            shared.longest_wait = wait > shared.longest_wait ? wait : shared.longest_wait;
#pragma omp flush
            fetch_add(&shared.sections, 1);
#pragma omp atomic write
            shared.held = 0;
        }
    }
    return shared.longest_wait;
}

int main(void) {
    ALLOW_HOST_TEAMS(64); // on a CPU, allow more teams than cores
    printf("The most sections that one of %d teams had to wait through, on the %s:\n", TEAMS,
           omp_get_num_devices() > 0 ? "GPU" : "CPU");
    const int broken = longest_wait(0);
    printf("broken: %d\n", broken);
    if (broken == 0) {
        puts("No team waited this time. If so on every run, the compiler runs teams one after "
             "another, as GCC does: use clang.");
    }
    const int fixed = longest_wait(1);
    printf("fixed:  %d\n", fixed);
    return fixed >= TEAMS;
}
