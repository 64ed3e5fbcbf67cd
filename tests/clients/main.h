// Runs a client. The tests compile it for both texts and link the two, and its argument says which
// text the teams run: `hip`, `omp`, or `mixed` for every second team in each.
#pragma once

#include <pthread.h>

#if defined(MODEL_CHECK)
#define BODY_OF(team) run // GenMC cannot pass a struct by value, so the call must be inlined
#else
#define BODY_OF(team) bodies[(team).id % 2]

typedef void lane_body(ts_team team);
lane_body run_in_hip, run_in_omp;

#if defined(HIP_TEXT)
#define RUN_IN_THIS_TEXT run_in_hip
static lane_body *bodies[2]; // of the even teams and the odd ones
#else
#define RUN_IN_THIS_TEXT run_in_omp
#endif

void RUN_IN_THIS_TEXT(ts_team team) {
    run(team);
}
#endif

#if defined(MODEL_CHECK) || defined(HIP_TEXT)
static ts_cpu_team team_memory[TEAMS];

static void *run_lane(void *thread) {
    const uint32_t number = *(const uint32_t *)thread;
    ts_team team;
    team.lane = number % LANES;
    team.size = LANES;
    team.id = number / LANES;
    team.count = TEAMS;
    team.scope = TSI_SCOPE_DEVICE;
    team.scratch = &team_memory[team.id].scratch;
    BODY_OF(team)(team);
    return NULL;
}

static void launch(void) {
    static uint32_t numbers[TEAMS * LANES];
    pthread_t threads[TEAMS * LANES];
    for (uint32_t n = 0; n < TEAMS * LANES; n++) {
        numbers[n] = n;
        const int error = pthread_create(&threads[n], NULL, run_lane, &numbers[n]);
        assert(error == 0);
    }
    for (uint32_t n = 0; n < TEAMS * LANES; n++) {
        pthread_join(threads[n], NULL);
    }
    check();
}
#endif

#if defined(MODEL_CHECK)
int main(void) {
    launch();
    return 0;
}
#elif defined(HIP_TEXT)
int main(int argc, char **argv) {
    enum { SCHEDULES = 40 };
    assert(argc == 2);
    const bool mixed = strcmp(argv[1], "mixed") == 0;
    for (uint32_t seed = 0; seed < SCHEDULES; seed++) {
        const bool even_in_hip = mixed ? seed % 2 == 0 : strcmp(argv[1], "hip") == 0;
        memset(&shared, 0, sizeof shared);
        scheduler_seed(seed);
        bodies[0] = even_in_hip ? run_in_hip : run_in_omp;
        bodies[1] = even_in_hip != mixed ? run_in_hip : run_in_omp;
        launch();
    }
    return 0;
}
#endif
