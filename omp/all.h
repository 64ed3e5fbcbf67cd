// Every primitive, for OpenMP. common/library/api.h declares and explains them. They need no
// `declare target`: OpenMP compiles a function for the device when a target region calls it.
#pragma once

#if defined(TS_OMPX)
#include "bare.h"
#else
// Both models have one set of signatures, but OpenMP has no scopes, and so often no use for `team`.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"

#include "atomic.h"
#include "barrier.h"
#include "classic_mutex.h"
#include "classic_semaphore.h"
#include "counter_barrier.h"
#include "critical.h"
#include "doacross.h"
#include "flag_barrier.h"
#include "queue.h"
#include "roll.h"
#include "semaphore.h"
#include "sense_barrier.h"
#include "seqlock.h"
#include "word.h"

#pragma GCC diagnostic pop
#endif
