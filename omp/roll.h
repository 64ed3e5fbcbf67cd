// The roll call, after Sorensen et al.'s occupancy discovery (OOPSLA 2016).
//
// Neither model promises that all teams are resident, and a barrier hangs if they are not. So each
// team counts itself in and waits for the rest. If the count stands still for too long, one team
// closes it, and every team that comes later finds it closed.
#pragma once

#include "wait.h"

// Closes the count if it is still `seen`.
TS_FN void tsi_roll_close(ts_roll *roll, ts_word seen) {
    ts_word found;
#pragma omp atomic compare capture relaxed
    {
        found = roll->arrived.word;
        if (roll->arrived.word == seen) {
            roll->arrived.word = seen | TSI_ROLL_CLOSED;
        }
    }
    if (found == seen) {
#pragma omp atomic write relaxed
        roll->fit = seen;
    }
}

// Returns the count once it is complete or closed.
TS_FN ts_word tsi_roll_arrive(ts_team team, ts_roll *roll) {
    ts_word seen;
#pragma omp atomic capture relaxed
    seen = ++roll->arrived.word;
    if (seen == team.count) {
#pragma omp atomic write relaxed
        roll->fit = seen;
    }
    for (uint32_t waited_ns = 0; seen < team.count;) {
        if (waited_ns >= TSI_PATIENCE_NS) {
            tsi_roll_close(roll, seen);
        }
        waited_ns = tsi_wait_longer(waited_ns);
        const ts_word before = seen;
#pragma omp atomic read relaxed
        seen = roll->arrived.word;
        waited_ns = seen == before ? waited_ns : 0;
    }
    return seen;
}

// The last team to leave resets the state for the next launch.
TS_FN void tsi_roll_leave(ts_team team, ts_roll *roll) {
    ts_word left;
    ts_flush_release(); // pairs with the acquire below: our last look comes before the reset
#pragma omp atomic capture relaxed
    left = ++roll->left.word;
    if (left == team.count) {
        ts_flush_acquire();     // pairs with every team's release above
        roll->arrived.word = 0; // needs no atomic, as every other team has finished with it
#pragma omp atomic write relaxed
        roll->left.word = 0;
    }
}

TS_FN bool ts_roll_call(ts_team team, ts_roll *roll) {
    bool complete = false;
    if (ts_is_leader(team)) {
        complete = tsi_roll_arrive(team, roll) == team.count;
        tsi_roll_leave(team, roll);
    }
    return ts_team_share(team, complete) != 0;
}
