// What the example solvers share. Each keeps all of its data in one struct, and solves the same
// problem three times: serially, with an OpenMP region for each step, and in one region.
#pragma once

#include <omp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "host_teams.h"

// A CPU gets a smaller problem.
static inline int on_gpu(void) {
    return omp_get_num_devices() > 0;
}

static inline void *zeroed(size_t bytes) {
    void *memory = calloc(1, bytes);
    if (memory == NULL) {
        perror("calloc");
        exit(EXIT_FAILURE);
    }
    return memory;
}

// Knuth's generator from MMIX, so that the input is the same everywhere.
static inline unsigned random_below(unsigned limit) {
    static unsigned long long state;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (unsigned)(state >> 33) % limit;
}

typedef void solver(void *problem);
typedef long checker(const void *solved, const void *serial); // counts the results that differ

// Solves a copy of the problem a few times, and returns the least time, without the transfers.
static inline double time_ms(solver *solve, const void *problem, char *copy, size_t bytes) {
    double least = 1e30;
    for (int repeat = 0; repeat < (on_gpu() ? 4 : 1); repeat++) {
        memcpy(copy, problem, bytes);
#pragma omp target data map(copy[0 : bytes])
        {
            const double start = omp_get_wtime();
            solve(copy);
            const double ms = 1000 * (omp_get_wtime() - start);
            least = ms < least ? ms : least;
        }
    }
    return least;
}

// Prints the two times, and returns whether either result differs from the serial one.
static inline int compare(const char *name, const void *problem, size_t bytes, solver *serially,
                          solver *in_many_regions, solver *in_one_region, checker *count_wrong) {
    char *serial = zeroed(bytes), *copy = zeroed(bytes);
    ALLOW_HOST_TEAMS(4);
    memcpy(serial, problem, bytes);
    serially(serial);
    const double many = time_ms(in_many_regions, problem, copy, bytes);
    long wrong = count_wrong(copy, serial);
    const double one = time_ms(in_one_region, problem, copy, bytes);
    wrong += count_wrong(copy, serial);
    printf("%s on the %s: %.3f ms in one region, %.3f ms in many; %ld results differ from the "
           "serial ones\n",
           name, on_gpu() ? "GPU" : "CPU", one, many, wrong);
    free(serial);
    free(copy);
    return wrong != 0;
}
