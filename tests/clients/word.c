// A reference count: whoever drops the last reference sees what every lane wrote.
#include "client.h"

struct {
    ts_word dropped;
    uint32_t notes[TEAMS * LANES], total;
} shared SHARED;

static void run(ts_team team) {
    shared.notes[team.id * LANES + team.lane] = 1;
    if (ts_word_fetch_add(team, &shared.dropped, 1, TS_RELEASE_WATCH) == TEAMS * LANES - 1) {
        ts_word_acquire(team, &shared.dropped);
        for (uint32_t n = 0; n < TEAMS * LANES; n++) {
            shared.total += shared.notes[n];
        }
    }
}

static void check(void) {
    assert(shared.total == TEAMS * LANES);
}

#include "main.h"
