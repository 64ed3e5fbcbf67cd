// Loops as users write them, with a signal at the start and plain stores at the end. The stores of
// one round must be waited for at the next round's signal, across the loop's back edge, where the
// compiler overlooks them. The benchmarks have no such loop. Include a model's all.h first.
#pragma once

#define USER_LOOPS(X) X(lane_posts) X(team_posts) X(barriers) X(releases) X(locks)

TS_FN void lane_posts(ts_team team, void *state, int32_t *data, int32_t rounds) {
    const ts_doacross loop = ts_doacross_at(state, (int32_t)team.size, rounds, 1);
    ts_doacross_wait(team, loop, ts_at(0, 0, 0));
    for (int32_t j = 0; j < rounds; j++) {
        ts_doacross_post_lane(team, loop, ts_at((int32_t)team.lane, j, 0));
        data[team.lane] = j;
    }
}

TS_FN void team_posts(ts_team team, void *state, int32_t *data, int32_t rounds) {
    const ts_doacross loop = ts_doacross_at(state, (int32_t)team.count, rounds, 1);
    ts_doacross_wait(team, loop, ts_at(0, 0, 0));
    for (int32_t j = 0; j < rounds; j++) {
        ts_doacross_post(team, loop, ts_at((int32_t)team.id, j, 0));
        data[team.lane] = j;
    }
}

TS_FN void barriers(ts_team team, void *state, int32_t *data, int32_t rounds) {
    for (int32_t j = 0; j < rounds; j++) {
        ts_barrier_sync(team, (ts_barrier *)state);
        data[team.lane] = j;
    }
}

TS_FN void releases(ts_team team, void *state, int32_t *data, int32_t rounds) {
    ts_semaphore_acquire(team, (ts_semaphore *)state, 0, 1);
    for (int32_t j = 0; j < rounds; j++) {
        ts_semaphore_release(team, (ts_semaphore *)state, 1);
        data[team.lane] = j;
    }
}

// Here it is the unlock that must stay in its loop, whichever way the block ends.
TS_FN void locks(ts_team team, void *state, int32_t *data, int32_t rounds) {
    ts_lock *all = (ts_lock *)state;
    TS_WITH_LOCK (&all[data[team.lane]]) {
        if (data[0] == rounds) {
            break;
        }
        data[1]++;
    }
    for (int32_t j = 0; j < rounds; j++) {
        TS_WITH_LOCKS (&all[team.lane % 4], &all[j]) {
            data[j]++;
        }
    }
}
