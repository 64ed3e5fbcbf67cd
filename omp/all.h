// Every primitive, for OpenMP. common/library/api.h declares and explains them. They need no
// `declare target`: OpenMP compiles a function for the device when a target region calls it.
#pragma once

#include "../common/library/internal/base.h"

#if TSI_ON_GPU && defined(__clang__) && !defined(__OPTIMIZE__)
#error "teamsync needs -O2 (or -Og, and -O2 to link): clang's unoptimized GPU code does not work"
#endif

#if defined(TS_OMPX)
#include "bare.h"
#else
// Both models have one set of signatures, but OpenMP has no scopes, and so often no use for `team`.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"

// GCC 12 does not count it as a use when `omp atomic` stores a variable.
#pragma GCC diagnostic ignored "-Wunused-but-set-parameter"
#pragma GCC diagnostic ignored "-Wunused-but-set-variable"

#include "atomic.h"
#include "barrier.h"
#include "classic_mutex.h"
#include "classic_semaphore.h"
#include "counter_barrier.h"
#include "critical.h"
#include "doacross.h"
#include "flag_barrier.h"
#include "lock.h"
#include "queue.h"
#include "reduce.h"
#include "roll.h"
#include "semaphore.h"
#include "sense_barrier.h"
#include "seqlock.h"
#include "word.h"
#include "worklist.h"

#include "../common/library/forms/channel.h"

#pragma GCC diagnostic pop
#endif

#if defined(TS_CHECK)
#include "../common/library/checks/calls.h"
#endif
