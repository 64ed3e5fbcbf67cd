// ts_barrier in the shape that the includer chose, whole and split in turn.
#pragma once

#include "client.h"

struct {
    ts_barrier barrier;
    uint32_t notes[ROUNDS][TEAMS][LANES];
} shared SHARED;

static uint32_t synchronize(ts_team team, uint32_t round) {
    if ((team.id + round) % 2 == 0) {
        ts_barrier_sync(team, &shared.barrier);
    } else {
        ts_barrier_wait(team, &shared.barrier, ts_barrier_arrive(team, &shared.barrier));
    }
    return 1;
}

#include "episodes.h"
