// Sums that round differently in every order, with another team late in each episode. Every lane
// must get the same bits every time, and a total near the serial one.
#pragma once

#include <math.h>

enum { EPISODES = 30 };

typedef struct {
    ts_roll roll;
    ts_reduction reduction;
    double sum;
    ts_word lanes, differences;
} sums_state;

TS_FN void sum_repeatedly(ts_team team, sums_state *state) {
    if (!ts_roll_join(&team, &state->roll)) {
        return;
    }
    const double term = 1.0 / (1 + team.id * team.size + team.lane);
    double first = 0;
    for (uint32_t episode = 0; episode < EPISODES; episode++) {
        ts_pause((team.id + episode) % 7 * 1000);
        const double sum = ts_reduce_double(team, &state->reduction, TS_SUM, term);
        first = episode == 0 ? sum : first;
        const double least = ts_reduce_double(team, &state->reduction, TS_MIN, sum);
        ts_word_add(team, &state->differences, sum != first || sum != least, TS_RELAXED);
    }
    if (team.id == 0 && ts_is_leader(team)) {
        state->sum = first;
        state->lanes = team.count * team.size;
    }
}

static inline bool sums_were_right(const sums_state *state) {
    double serial = 0;
    for (uint32_t n = 1; n <= state->lanes; n++) {
        serial += 1.0 / n;
    }
    return state->lanes != 0 && state->differences == 0 && fabs(state->sum - serial) < 1e-9;
}
