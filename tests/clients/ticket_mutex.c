#include "client.h"

struct {
    ts_ticket_mutex mutex;
    uint32_t counts[LANES];
} shared SHARED;

static ts_word lock(ts_team team) {
    ts_ticket_mutex_lock(team, &shared.mutex);
    return 0;
}

static void unlock(ts_team team, ts_word ticket) {
    (void)ticket;
    ts_ticket_mutex_unlock(team, &shared.mutex);
}

#include "exclusion.h"
