#include "client.h"

struct {
    ts_spin_mutex mutex;
    uint32_t counts[LANES];
} shared SHARED;

static ts_word lock(ts_team team) {
    ts_spin_mutex_lock(team, &shared.mutex, TS_BACKOFF);
    return 0;
}

static void unlock(ts_team team, ts_word ticket) {
    (void)ticket;
    ts_spin_mutex_unlock(team, &shared.mutex);
}

#include "exclusion.h"
