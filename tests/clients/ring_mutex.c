#include "client.h"

struct {
    ts_ring_mutex mutex;
    uint32_t counts[LANES];
} shared SHARED;

static ts_word lock(ts_team team) {
    return ts_ring_mutex_lock(team, &shared.mutex, TS_BACKOFF);
}

static void unlock(ts_team team, ts_word ticket) {
    ts_ring_mutex_unlock(team, &shared.mutex, ticket);
}

#include "exclusion.h"
