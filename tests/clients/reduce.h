// Sums of one double and of WIDEST in turn, on one ts_reduction. The terms are such that another
// order of additions gives other last bits. Each sum is a barrier for the lanes' notes too.
#pragma once

#if !defined(ROUNDS)
#define ROUNDS 4 // so that both arrays of parts are used again
#endif
#if !defined(WIDEST)
#define WIDEST 3
#endif
#include "client.h"

struct {
    ts_reduction reduction;
    uint32_t notes[ROUNDS][TEAMS][LANES];
    double sums[TEAMS * LANES][ROUNDS][WIDEST];
} shared SHARED;

static uint32_t width_of(uint32_t round) {
    return round % 3 == 0 ? 1 : WIDEST;
}

static double term(uint32_t thread, uint32_t round, uint32_t n) {
    return (1.0 + round) / (3 + 2 * thread + 7 * n);
}

static void run(ts_team team) {
    const uint32_t thread = team.id * LANES + team.lane;
    for (uint32_t round = 0; round < ROUNDS; round++) {
        double *sums = shared.sums[thread][round];
        shared.notes[round][team.id][team.lane] = 1;
        if (width_of(round) == 1) {
            *sums = ts_reduce_double(team, &shared.reduction, TS_SUM, term(thread, round, 0));
        } else {
            for (uint32_t n = 0; n < WIDEST; n++) {
                sums[n] = term(thread, round, n);
            }
            ts_reduce_doubles(team, &shared.reduction, TS_SUM, sums, WIDEST);
        }
        for (uint32_t id = 0; id < TEAMS; id++) {
            assert(shared.notes[round][id][OTHER_LANE(team)] == 1);
        }
    }
}

static void check_sum(uint32_t round, uint32_t n) {
    static double in_first_schedule[ROUNDS][WIDEST];
    double *sum = &in_first_schedule[round][n];
    if (*sum == 0) {
        *sum = shared.sums[0][round][n];
    }
    double error = *sum;
    for (uint32_t thread = 0; thread < TEAMS * LANES; thread++) {
        assert(shared.sums[thread][round][n] == *sum);
        error -= term(thread, round, n);
    }
    assert(-1e-12 < error && error < 1e-12);
}

static void check(void) {
    for (uint32_t round = 0; round < ROUNDS; round++) {
        for (uint32_t n = 0; n < width_of(round); n++) {
            check_sum(round, n);
        }
    }
}

#include "main.h"
