// Every workload. Include a model's all.h first.
#pragma once

#include "atomic.h"
#include "channel.h"
#include "critical.h"
#include "doacross.h"
#include "library_barriers.h"
#include "library_locks.h"
#include "litmus.h"
#include "queue.h"
#include "records.h"
#include "reduce.h"
#include "relaxed.h"
#include "search.h"
#include "solver.h"
#include "stencil.h"
#include "team.h"
#include "worklist.h"
