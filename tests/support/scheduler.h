// Threads that run one at a time, by a simulated clock and a seed. What they do is then the same
// on every run, however busy the machine is, and a thread that pauses really lets the others pass.
#pragma once

#include <pthread.h>
#include <stdint.h>

void scheduler_seed(uint32_t seed);

// As their namesakes in pthreads. The threads run only while their creator is in scheduler_join.
int scheduler_create(pthread_t *id, const pthread_attr_t *attributes, void *(*start)(void *),
                     void *argument);
int scheduler_join(pthread_t id, void **result);

void scheduler_pause(uint32_t ns);
uint64_t scheduler_clock_ns(void);
