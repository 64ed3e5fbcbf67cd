#include "client.h"

struct {
    ts_sense_barrier barrier;
    uint32_t notes[ROUNDS][TEAMS][LANES];
} shared SHARED;

static uint32_t synchronize(ts_team team, uint32_t round) {
    if (round % 2 == 0) {
        ts_sense_barrier_flat(team, &shared.barrier);
    } else {
        ts_sense_barrier_all_lanes(team, &shared.barrier);
    }
    return 1;
}

#include "episodes.h"
