// Every lane sets a bit of one word by an update, so that some must retry.
#include "client.h"

#if defined(MODEL_CHECK)
enum { COUNTERS = 1, MOST = 1 };
#else
enum { COUNTERS = 8, MOST = 3 };
#endif

struct {
    ts_lock_table table;
    ts_word bits, counts[COUNTERS];
    uint32_t notes[TEAMS * LANES];
} shared SHARED;

// The word has a bit for each lane.
static void set_bit(void *value, void *bit) {
    *(ts_word *)value |= 1U << *(const uint32_t *)bit;
}

// Once the count is full, an update changes nothing, also one that has failed and slept before.
static void count_to_most(void *value, void *unused) {
    (void)unused;
    ts_pause(0); // lets the others come between
    *(ts_word *)value += *(ts_word *)value < MOST;
}

// A lane writes a note, sets its bit, and reads the notes of the bits that it found.
static void run(ts_team team) {
    uint32_t self = team.id * LANES + team.lane;
    ts_word bits = 0;
    shared.notes[self] = 1;
    ts_atomic_update(team, &shared.table, &shared.bits, &bits, sizeof bits, set_bit, &self);
    for (uint32_t lane = 0; lane < TEAMS * LANES; lane++) {
        assert(!(bits >> lane & 1) || shared.notes[lane] == 1);
    }
    for (uint32_t n = 0; n < COUNTERS; n++) {
        ts_atomic_update(team, &shared.table, &shared.counts[n], &bits, sizeof bits, count_to_most,
                         NULL);
    }
}

static void check(void) {
    assert(shared.bits == (1U << TEAMS * LANES) - 1);
    assert(shared.counts[COUNTERS - 1] == MOST);
}

#include "main.h"
