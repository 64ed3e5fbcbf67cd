// Every workload. Include a model's all.h first.
#pragma once

#include "atomic.h"
#include "barrier.h"
#include "critical.h"
#include "doacross.h"
#include "litmus.h"
#include "lock.h"
#include "queue.h"
#include "relaxed.h"
#include "search.h"
