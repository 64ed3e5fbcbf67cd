#include "client.h"

struct {
    ts_spin_semaphore semaphore;
    uint32_t counts[LANES];
} shared SHARED;

static const ts_spin_semaphore_policy policy = {.readers = 2, .leavers_go_first = true};

static void enter(ts_team team, bool writer) {
    ts_spin_semaphore_enter(team, &shared.semaphore, policy, writer);
}

static void leave(ts_team team, bool writer) {
    ts_spin_semaphore_leave(team, &shared.semaphore, policy, writer);
}

#include "readers_and_writers.h"
