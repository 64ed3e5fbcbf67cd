// Every lane sets a bit of one word by an update, so that some must retry.
#include "client.h"

struct {
    ts_lock_table table;
    ts_word bits;
    uint32_t notes[TEAMS * LANES];
} shared SHARED;

// The word has a bit for each lane.
static void set_bit(void *value, void *bit) {
    *(ts_word *)value |= 1U << *(const uint32_t *)bit;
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
}

static void check(void) {
    assert(shared.bits == (1U << TEAMS * LANES) - 1);
}

#include "main.h"
