// Included first, this puts a program's threads, pauses and clock under scheduler.h.
#pragma once

#include "../../common/library/api.h"
#include "../../common/library/isa/pause.h"
#include "../../common/workloads/clock.h"
#include "scheduler.h"

#define pthread_create scheduler_create
#define pthread_join scheduler_join
// The CPU backend's only mutex holds its threads back until all exist, as the scheduler does
// anyway. A thread that was preempted inside a real one would block them all.
#define pthread_mutex_lock(mutex) (void)(mutex)
#define pthread_mutex_unlock(mutex) (void)(mutex)

#define ts_pause scheduler_pause
#define ts_clock_ticks scheduler_clock_ns

// No thread stalls for long here, and a whole second of simulated polls would be slow.
#define TSI_PATIENCE_NS (10 * 1000 * 1000)
