// HIP's teams on a machine with no GPU: a thread per lane.
#pragma once

#include <pthread.h>
#include <stdlib.h>

#include "cpu_team.h"

typedef void ts_cpu_kernel(ts_team team, void *argument);

typedef struct {
    pthread_t thread;
    ts_team team;
    ts_cpu_kernel *kernel;
    void *argument;
    pthread_mutex_t *gate;
} ts_cpu_lane;

static inline void *ts_cpu_lane_main(void *opaque) {
    const ts_cpu_lane *lane = (const ts_cpu_lane *)opaque;
    pthread_mutex_lock(lane->gate);
    pthread_mutex_unlock(lane->gate);
    if (lane->kernel != NULL) {
        lane->kernel(lane->team, lane->argument);
    }
    return NULL;
}

// Runs `kernel` on `teams` x `lanes` threads and waits. Returns false, having run nothing, if the
// system has too few threads.
static inline bool ts_cpu_run(ts_cpu_kernel *kernel, uint32_t teams, uint32_t lanes,
                              void *argument) {
    const size_t total = (size_t)teams * lanes;
    ts_cpu_team *shared = (ts_cpu_team *)calloc(teams, sizeof *shared);
    ts_cpu_lane *all = (ts_cpu_lane *)calloc(total, sizeof *all);
    pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;
    size_t started = 0;
    pthread_mutex_lock(&gate);
    for (; shared != NULL && all != NULL && started < total; started++) {
        const uint32_t id = (uint32_t)(started / lanes);
        const ts_team team = {(uint32_t)(started % lanes), lanes, id, teams, TSI_SCOPE_DEVICE,
                              &shared[id].scratch};
        ts_cpu_lane *lane = &all[started];
        lane->team = team;
        lane->argument = argument;
        lane->gate = &gate;
        if (pthread_create(&lane->thread, NULL, ts_cpu_lane_main, lane) != 0) {
            break;
        }
    }
    for (size_t i = 0; started == total && i < total; i++) {
        all[i].kernel = kernel;
    }
    pthread_mutex_unlock(&gate);
    for (size_t i = 0; i < started; i++) {
        pthread_join(all[i].thread, NULL);
    }
    free(all);
    free(shared);
    return started == total;
}
