// Every primitive, for HIP. common/library/api.h declares and explains them.
#pragma once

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
#include "worklist.h"

#include "../common/library/forms/channel.h"

#if defined(TS_CHECK) && !defined(TS_OMPX)
#include "../common/library/checks/calls.h"
#endif

// The library's functions are for the host too. A user's are not, so that they can call anything
// that a kernel can.
#if defined(TSI_IN_HIP)
#undef TS_FN
#define TS_FN static inline __attribute__((device, always_inline))
#endif
