// ts_semaphore, which the includer tells how many teams there are.
#pragma once

#include "client.h"

struct {
    ts_semaphore semaphore;
    uint32_t counts[LANES];
} shared SHARED;

static void enter(ts_team team, bool writer) {
    team.count = CLAIMED_TEAMS;
    ts_semaphore_enter(team, &shared.semaphore, 2, writer);
}

static void leave(ts_team team, bool writer) {
    ts_semaphore_leave(team, &shared.semaphore, 2, writer);
}

#include "readers_and_writers.h"
