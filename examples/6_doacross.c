// Lesson 6: wavefronts with doacross. See docs/lessons/6_doacross.md.
//     clang -O2 -fopenmp [--offload-arch=native] 6_doacross.c && ./a.out
#include <omp.h>
#include <sched.h>
#include <stdio.h>

#include "host_teams.h"

enum { TEAMS = 8, SIZE = 64 };

typedef struct {
    int next_row;
    int done[SIZE]; // how many of each row's cells
    unsigned paths[SIZE][SIZE];
} wavefront;

// The number of ways to reach a cell by steps down and to the right, modulo 2^32.
static void count_paths(wavefront *self, int i, int j) {
    self->paths[i][j] = i == 0 || j == 0 ? 1 : self->paths[i - 1][j] + self->paths[i][j - 1];
}

static void fill_row(wavefront *self, int i, int waits) {
    for (int j = 0; j < SIZE; j++) {
        for (int above = 0; waits && i > 0 && above <= j;) {
#pragma omp atomic read
            above = self->done[i - 1];
#if !defined(__AMDGCN__) && !defined(__NVPTX__)
            sched_yield(); // on a CPU, the row above may need this core
#endif
        }
#pragma omp flush
        count_paths(self, i, j);
#if !defined(__AMDGCN__) && !defined(__NVPTX__)
        for (int delay = i; delay < SIZE; delay += 8) {
            sched_yield(); // early rows are slow, so that later ones can overtake them
        }
#endif
#pragma omp flush
#pragma omp atomic write
        self->done[i] = j + 1;
    }
}

// Rows are claimed in order, so the row above always belongs to a team that is already running.
static void fill_rows(wavefront *self, int waits) {
    for (int i = 0; i < SIZE;) {
#pragma omp atomic capture
        i = self->next_row++;
        if (i < SIZE) {
            fill_row(self, i, waits);
        }
    }
}

static unsigned in_parallel(int waits) {
    wavefront grid = {0};
#pragma omp target teams num_teams(TEAMS) thread_limit(1) map(tofrom : grid)
    fill_rows(&grid, waits);
    return grid.paths[SIZE - 1][SIZE - 1];
}

int main(void) {
    ALLOW_HOST_TEAMS(64); // on a CPU, allow more teams than cores
    wavefront grid;
    for (int cell = 0; cell < SIZE * SIZE; cell++) {
        count_paths(&grid, cell / SIZE, cell % SIZE);
    }
    const unsigned serial = grid.paths[SIZE - 1][SIZE - 1];
    printf("%d teams fill a wavefront on the %s. The serial loop gives %u.\n", TEAMS,
           omp_get_num_devices() > 0 ? "GPU" : "CPU", serial);
    const unsigned broken = in_parallel(0);
    printf("broken: %u\n", broken);
    if (broken == serial) {
        puts("No row overtook another this time. If so on every run, the compiler runs teams one "
             "after another, as GCC does: use clang.");
    }
    const unsigned fixed = in_parallel(1);
    printf("fixed:  %u\n", fixed);
    return fixed != serial;
}
