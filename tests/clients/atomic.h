// Message passing through objects of the includer's WORDS words. Team 0 writes a note and then an
// object, in each of four ways. The others read each object in the same way, and if they find
// it written, read its note.
#pragma once

#undef LANES
#define LANES 1
#include "client.h"

typedef enum { LOAD_AND_STORE, EXCHANGE, COMPARE_EXCHANGE, UPDATE, WAYS } way;

typedef struct {
    _Alignas(8) ts_word words[WORDS];
} value;

struct {
    ts_lock_table table;
    value objects[WAYS];
    uint32_t notes[WAYS];
} shared SHARED;

enum { BYTES = WORDS * sizeof(ts_word) };

static void fill(value *to, ts_word word) {
    for (uint32_t n = 0; n < WORDS; n++) {
        to->words[n] = word;
    }
}

static void add_one(void *own, void *unused) {
    (void)unused;
    fill(own, ((value *)own)->words[0] + 1);
}

static void publish(ts_team team, way how) {
    value *object = &shared.objects[how];
    value ones, old;
    fill(&ones, 1);
    fill(&old, 0);
    shared.notes[how] = 1;
    if (how == LOAD_AND_STORE) {
        ts_atomic_store(team, &shared.table, object, &ones, BYTES);
    } else if (how == EXCHANGE) {
        ts_atomic_exchange(team, &shared.table, object, &ones, &old, BYTES);
    } else if (how == UPDATE) {
        ts_atomic_update(team, &shared.table, object, &old, BYTES, add_one, NULL);
    } else {
        const bool swapped =
            ts_atomic_compare_exchange(team, &shared.table, object, &old, &ones, BYTES);
        assert(swapped);
    }
}

// It leaves a zero as it is, so a value that is not zero goes back to team 0's update.
static void double_it(void *own, void *unused) {
    (void)unused;
    fill(own, 2 * ((value *)own)->words[0]);
}

static void look(ts_team team, way how) {
    value *object = &shared.objects[how];
    value zeroes, found;
    fill(&zeroes, 0);
    fill(&found, 0);
    if (how == LOAD_AND_STORE) {
        ts_atomic_load(team, &shared.table, object, &found, BYTES);
    } else if (how == EXCHANGE) {
        ts_atomic_exchange(team, &shared.table, object, &zeroes, &found, BYTES);
    } else if (how == UPDATE) {
        ts_atomic_update(team, &shared.table, object, &found, BYTES, double_it, NULL);
    } else {
        ts_atomic_compare_exchange(team, &shared.table, object, &found, &zeroes, BYTES);
    }
    assert(found.words[0] == found.words[WORDS - 1]);
    assert(found.words[0] == 0 || shared.notes[how] == 1);
}

static void run(ts_team team) {
    for (way how = 0; how < WAYS; how++) {
        team.id == 0 ? publish(team, how) : look(team, how);
    }
}

static void check(void) {
#if !defined(MODEL_CHECK) || WORDS != 2 // GenMC cannot read half of what was written
    assert(shared.objects[LOAD_AND_STORE].words[WORDS - 1] == 1);
#endif
}

#include "main.h"
