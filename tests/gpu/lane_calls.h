// Every call for single lanes as the body of an ordinary loop, with no scratch, and with lanes that
// take different branches. Include a model's all.h first.
#pragma once

enum { ITEMS = 3000, LOCKS = 5, OBJECTS = 3 };

typedef struct {
    uint64_t value, index;
} __attribute__((aligned(16))) minimum;

typedef struct {
    uint32_t count, sum, twice;
} totals;

typedef struct {
    ts_lock_table table;
    ts_lock outer[LOCKS], inner[2];
    uint32_t entered[LOCKS], finished[LOCKS], nested[2], uses[OBJECTS];
    minimum least; // of the complements, so that zero is the right start
    totals added, inside;
    uint64_t queue[TS_QUEUE_BYTES(ITEMS, sizeof(uint32_t)) / sizeof(uint64_t) + 1];
    uint64_t pool[TS_POOL_BYTES(OBJECTS) / sizeof(uint64_t) + 1];
    ts_word popped, failed_tries;
} lane_state;

TS_FN void keep_least(void *value, void *candidate) {
    if (((const minimum *)candidate)->value > ((minimum *)value)->value) {
        *(minimum *)value = *(const minimum *)candidate;
    }
}

TS_FN void add_item(void *value, void *item) {
    totals *own = (totals *)value;
    own->count++;
    own->sum += *(const uint32_t *)item;
    own->twice += 2;
}

// One item in three ends its block with `break`, and one with `continue`.
TS_FN void use_locks(ts_team team, lane_state *state, uint32_t item) {
    TS_WITH_LOCK (&state->outer[item % LOCKS]) {
        state->entered[item % LOCKS]++;
        if (item % 3 == 0) {
            break;
        }
        if (item % 3 == 1) {
            continue;
        }
        totals value;
        ts_atomic_update(team, &state->table, &state->inside, &value, sizeof value, add_item,
                         &item);
        TS_WITH_LOCK (&state->inner[item % 2]) {
            state->nested[item % 2]++;
        }
        state->finished[item % LOCKS]++;
    }
}

TS_FN void use_queue_and_pool(ts_team team, lane_state *state, uint32_t item) {
    const ts_queue queue = ts_queue_at(state->queue, ITEMS, sizeof item);
    const ts_pool pool = ts_pool_at(state->pool, OBJECTS);
    bool moved = true;
    if (item % 2 == 0) {
        ts_queue_push(team, queue, &item);
        moved = ts_queue_try_pop(team, queue, &item);
    } else {
        moved = ts_queue_try_push(team, queue, &item);
        ts_queue_pop(team, queue, &item);
    }
    ts_word_add(team, &state->popped, item, TS_RELAXED);
    ts_word_add(team, &state->failed_tries, !moved, TS_RELAXED);
    bool waiting = true;
    do {
        uint32_t object = 0;
        if (waiting && ts_pool_try_take(team, pool, &object)) {
            state->uses[object]++;
            ts_pool_give(team, pool, object);
            waiting = false;
        }
        ts_pause(0);
    } while (ts_lanes_any(waiting));
}

TS_FN void make_lane_calls(lane_state *state, uint32_t item) {
    const ts_team team = ts_team_here(NULL);
    minimum candidate = {~(uint64_t)((item + 1234) % ITEMS), item};
    minimum least;
    totals value;
    use_locks(team, state, item);
    ts_atomic_update(team, &state->table, &state->least, &least, sizeof least, keep_least,
                     &candidate);
    if (item % 4 != 0) {
        ts_atomic_update(team, &state->table, &state->added, &value, sizeof value, add_item, &item);
    }
    use_queue_and_pool(team, state, item);
}

static bool lane_calls_were_right(const lane_state *state) {
    const uint32_t sum = ITEMS * (ITEMS - 1) / 2;
    const uint32_t sum_of_fourths = 4 * (ITEMS / 4) * (ITEMS / 4 - 1) / 2;
    bool right = state->nested[0] == ITEMS / 6 && state->nested[1] == ITEMS / 6 &&
                 state->inside.count == ITEMS / 3 && state->least.index == ITEMS - 1234 &&
                 state->added.sum == sum - sum_of_fourths && state->added.twice == ITEMS / 4 * 6 &&
                 state->popped == sum && state->failed_tries == 0 &&
                 state->uses[0] + state->uses[1] + state->uses[2] == ITEMS;
    for (int n = 0; n < LOCKS; n++) {
        right &= state->entered[n] == ITEMS / LOCKS && state->finished[n] == ITEMS / LOCKS / 3;
    }
    return right;
}
