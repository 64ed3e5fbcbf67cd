// Team 1 reads, and the others write. The guarded cells are atomics, which cannot race, so plain
// variables stand beside them wherever the lock promises an order.
#include "client.h"

enum { WRITES = (TEAMS - 1) * ROUNDS };

struct {
    ts_seqlock lock;
    ts_word cells[2][LANES];
    uint32_t writes[LANES];
    uint32_t by_write[WRITES + 1][LANES];
    uint32_t by_read[ROUNDS][LANES];
    bool read_was_valid[ROUNDS];
} shared SHARED;

#if defined(MODEL_CHECK)
// The model checker needs no help: it finds the execution in which a valid read is torn.
#define note_valid_read(round) (void)(round)
#define follows_valid_read(round) false
#else
// Hidden from ThreadSanitizer, or these flags would order what only the lock should.
#define HIDDEN static __attribute__((noinline, disable_sanitizer_instrumentation))

HIDDEN void note_valid_read(uint32_t round) {
    shared.read_was_valid[round] = true;
}

HIDDEN bool follows_valid_read(uint32_t round) {
    return shared.read_was_valid[round];
}
#endif

static void write_cells(ts_team team) {
    // A read that was valid before this write began must be ordered before it.
    bool follows_read[ROUNDS];
    for (uint32_t round = 0; round < ROUNDS; round++) {
        follows_read[round] = ts_is_leader(team) && follows_valid_read(round);
    }
    ts_seqlock_write_begin(team, &shared.lock);
    for (uint32_t round = 0; round < ROUNDS; round++) {
        assert(!follows_read[round] || shared.by_read[round][OTHER_LANE(team)] == 1);
    }
    const uint32_t number = ++shared.writes[(team.lane + team.id / 2) % LANES];
    shared.by_write[number][team.lane] = number;
    ts_word_store(team, &shared.cells[0][team.lane], number, TS_RELAXED);
    ts_word_store(team, &shared.cells[1][team.lane], number, TS_RELAXED);
    ts_seqlock_write_end(team, &shared.lock);
}

static void read_cells(ts_team team, uint32_t round) {
    const ts_word begun = ts_seqlock_read_begin(team, &shared.lock);
    assert(shared.by_write[begun / 2][OTHER_LANE(team)] == begun / 2);
    shared.by_read[round][team.lane] = 1;
    const ts_word first = ts_word_load(team, &shared.cells[0][team.lane], TS_RELAXED);
    const ts_word second = ts_word_load(team, &shared.cells[1][team.lane], TS_RELAXED);
    if (ts_seqlock_read_is_valid(team, &shared.lock, begun)) {
        assert(first == begun / 2 && second == begun / 2);
        if (ts_is_leader(team)) {
            note_valid_read(round);
        }
    }
}

static void run(ts_team team) {
    for (uint32_t round = 0; round < ROUNDS; round++) {
        team.id == 1 ? read_cells(team, round) : write_cells(team);
    }
}

static void check(void) {
    assert(shared.writes[0] == WRITES);
}

#include "main.h"
