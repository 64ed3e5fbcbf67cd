// Every lane counts in one of three accounts or in two, in each way that there is to lock them.
#undef LANES
#define LANES 1
#include "client.h"

enum { ACCOUNTS = 3 };

struct {
    ts_lock locks[ACCOUNTS];
    uint32_t counts[ACCOUNTS];
} shared SHARED;

static void count_twice(uint32_t a, uint32_t b, uint32_t way) {
    if (way == 0) {
        TS_WITH_LOCKS (&shared.locks[a], &shared.locks[b]) {
            shared.counts[a]++;
            shared.counts[b]++;
        }
    } else if (way == 1) {
        TS_WITH_LOCK (&shared.locks[a]) {
            shared.counts[a] += 2;
        }
    } else {
        while (!ts_lock_try(&shared.locks[a])) {
            ts_pause(0);
        }
        shared.counts[a] += 2;
        ts_lock_unlock(&shared.locks[a]);
    }
}

// In the first round the pairs form a cycle.
static void run(ts_team team) {
    for (uint32_t round = 0; round < ROUNDS; round++) {
        count_twice(team.id % ACCOUNTS, (team.id + 1) % (TEAMS < ACCOUNTS ? TEAMS : ACCOUNTS), 0);
        count_twice(round % ACCOUNTS, round % ACCOUNTS, (team.id + round) % 3);
    }
}

static void check(void) {
    uint32_t total = 0;
    for (uint32_t account = 0; account < ACCOUNTS; account++) {
        assert(shared.locks[account].word == 0);
        total += shared.counts[account];
    }
    assert(total == 4 * TEAMS * ROUNDS);
}

#include "main.h"
