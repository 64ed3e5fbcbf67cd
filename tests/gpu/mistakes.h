// Mistakes that users make, for both models. Each must stop the program with a message. Those from
// `one_lane_locks` on would hang, and stop only in the checked build.
#pragma once

#include <stdio.h>
#include <string.h>

// clang-format off
#define MISTAKES(X)                                                                                \
    X(mutex_without_scratch) X(mutex_of_each_thread) X(scratch_of_each_thread) X(doacross_twice)   \
    X(items_not_taken) X(too_many_doubles) X(teams_of_two_sizes)                                   \
    X(one_lane_locks) X(too_many_teams) X(barrier_of_another_launch) X(mutex_twice) X(lock_twice)  \
    X(nobody_sends)
// clang-format on

#define MISTAKE_NUMBER(name) mistake_##name,
enum { MISTAKES(MISTAKE_NUMBER) NO_SUCH_MISTAKE };

enum { TEAMS = 2, LANES = 64, ROWS = 4, CAPACITY = 4 };

// More than any GPU holds.
enum { CROWD = 100000 };

typedef struct {
    ts_mutex mutexes[LANES];
    ts_lock lock;
    ts_roll roll;
    ts_barrier barrier;
    ts_reduction reduction;
    uint64_t loop[TS_DOACROSS_BYTES(ROWS) / sizeof(uint64_t)];
    uint64_t list[TS_WORKLIST_BYTES(CAPACITY, sizeof(uint32_t)) / sizeof(uint64_t)];
    uint64_t channel[TS_CHANNEL_BYTES(1, sizeof(uint32_t)) / sizeof(uint64_t)];
    uint32_t sections;
} mistake_state;

TS_FN void use_mutex(ts_team team, ts_mutex *mutex) {
    ts_mutex_lock(team, mutex);
    ts_mutex_unlock(team, mutex);
}

// Runs before each mistake. Where a GPU prints no message, that tells a stop from a program that
// cannot launch at all.
TS_FN void right_use(ts_team team, mistake_state *state) {
    use_mutex(team, state->mutexes);
}

static inline void report_right_use(void) {
    puts("A right kernel ran");
    fflush(stdout); // a stop would lose the buffer
}

TS_FN void mutex_without_scratch(ts_team team, mistake_state *state) {
    use_mutex(ts_team_here(NULL), &state->mutexes[team.lane]);
}

TS_FN void mutex_of_each_thread(ts_team team, mistake_state *state) {
    use_mutex(team, &state->mutexes[team.lane]);
}

TS_FN void scratch_of_each_thread(ts_team team, mistake_state *state) {
    ts_scratch own;
    own.leaders_addresses = 0; // and so not the leader's by chance
    own.shared_low = own.shared_high = 0;
    team = ts_team_here(&own);
    ts_roll_call(team, &state->roll);
}

TS_FN void doacross_twice(ts_team team, mistake_state *state) {
    const ts_doacross loop = ts_doacross_at(state->loop, ROWS, 1, 1);
    for (int run = 0; run < 2; run++) {
        for (int32_t i; (i = ts_doacross_claim(team, loop, 1)) < ROWS;) {
            ts_doacross_post(team, loop, ts_at(i, 0, 0));
        }
    }
}

TS_FN void items_not_taken(ts_team team, mistake_state *state) {
    ts_worklist list = ts_worklist_at(state->list, CAPACITY, sizeof(uint32_t));
    const uint32_t item = 0;
    if (ts_is_leader(team) && !ts_worklist_add(team, &list, &item)) {
        state->sections++;
    }
    while (ts_worklist_next_round(team, &list)) {
    }
}

TS_FN void too_many_doubles(ts_team team, mistake_state *state) {
    double values[9] = {0};
    ts_reduce_doubles(team, &state->reduction, TS_SUM, values, 9);
}

// As if OpenMP had given one team fewer threads.
TS_FN void teams_of_two_sizes(ts_team team, mistake_state *state) {
    team.size /= 1 + team.id;
#if defined(TSI_IN_HIP)
    if (team.lane >= team.size) {
        return; // or it would shuffle with no lanes named, which is undefined
    }
#endif
    ts_reduce_double(team, &state->reduction, TS_SUM, 1);
}

TS_FN void one_lane_locks(ts_team team, mistake_state *state) {
    if (ts_is_leader(team)) {
        use_mutex(team, state->mutexes);
    }
}

// On a CPU all teams are resident, so one is left out in another way.
TS_FN void too_many_teams(ts_team team, mistake_state *state) {
    team.count += !TSI_ON_GPU;
    ts_barrier_sync(team, &state->barrier);
}

// Two streams would overlap only by luck. This is what the other launch's first team adds.
TS_FN void barrier_of_another_launch(ts_team team, mistake_state *state) {
    if (team.id == 0) {
        ts_barrier_arrive(team, &state->barrier);
    }
    ts_barrier_sync(team, &state->reduction.barrier);
    ts_barrier_sync(team, &state->barrier);
}

TS_FN void mutex_twice(ts_team team, mistake_state *state) {
    ts_mutex_lock(team, state->mutexes);
    ts_mutex_lock(team, state->mutexes);
}

TS_FN void lock_twice(ts_team team, mistake_state *state) {
    TS_WITH_LOCK (&state->lock) {
        TS_WITH_LOCK (&state->lock) {
            state->sections += team.size;
        }
    }
}

TS_FN void nobody_sends(ts_team team, mistake_state *state) {
    ts_channel channel = ts_channel_open(team, state->channel, 0, 1, sizeof(uint32_t));
    uint32_t item = 0;
    if (team.id == 0) {
        ts_channel_receive(team, &channel, &item);
        state->sections = item;
    }
}

static inline int mistake_named(const char *wanted) {
#define MISTAKE_NAME(name) #name,
    static const char *const names[] = {MISTAKES(MISTAKE_NAME)};
    int number = 0;
    while (number < NO_SUCH_MISTAKE && strcmp(names[number], wanted) != 0) {
        number++;
    }
    return number;
}
