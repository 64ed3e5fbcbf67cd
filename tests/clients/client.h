// A client is a small pthread program that uses one primitive through the public interface, on
// plain data, so that any missing ordering is a data race. It includes this first and main.h last.
// Between them it defines `shared`, which starts zeroed, `run` for each lane, and `check`.
//
// The tests run it under ThreadSanitizer and the scheduler. With MODEL_CHECK it is one file for the
// model checker GenMC; docs/correctness.md has the command.
#pragma once

#undef NDEBUG
#include <assert.h>

#if !defined(TEAMS)
#define TEAMS 3
#endif
#if !defined(LANES)
#define LANES 2
#endif
#if !defined(ROUNDS)
#define ROUNDS 2
#endif

#if defined(MODEL_CHECK)
#include "model_check.h"
#else
#include "../support/scheduled.h"
#endif

// Small enough for three teams to reach every path.
#define TSI_CRITICAL_SLOTS 2
#define TSI_CRITICAL_BATCH 3
#define TSI_RING_SLOTS 2
#define TSI_LOCK_TABLE_BITS 2
#define TSI_BARRIER_SHARDS 2
#define TSI_QUORUM_WORDS 3
#define TSI_QUORUM_SIZE 2

// A GPU compiles these checks to nothing. On a CPU their atomics could pass on an ordering.
#include "../../common/library/checks/arguments.h"
#define tsi_note_address(team, address) ((void)0)
#define tsi_require_noted(team, address, rule) ((void)0)
#define tsi_check_before_lock(team, lock) ((void)0)
#define tsi_check_after_lock(team, lock) ((void)0)

// Pthreads have no `omp barrier`, so both texts get the CPU backend's team barrier.
#include "../../hip/backend/cpu_team.h"
#include "../support/sites.h"

#define ts_team_sync(team) (IS_WEAKENED(sync) || LANES == 1 ? (void)0 : ts_team_sync(team))
#include "../../common/library/forms/team.h"

#pragma push_macro("ts_team_sync")
#undef ts_team_sync
#define ts_team_sync unused_team_sync
#if defined(MODEL_CHECK) && defined(HIP_TEXT)
#include "../support/weaken.h" // without watched.h, which would make every poll a write
#else
#include "../support/orderings.h"
#endif
#pragma pop_macro("ts_team_sync")

// A client may choose the barrier's shape, whatever the number of teams.
#if !defined(SHAPE)
#define SHAPE TSI_SHAPE_FLAT
#endif
#include "../../common/library/internal/barrier_layout.h"
#define tsi_barrier_shape_for(team, most_lanes) ((void)(team), SHAPE)

// A reduction's client chooses how many teams can do without groups.
#if defined(FEW_PARTS)
#define TSI_FEW_PARTS FEW_PARTS
#endif

// The roll calls give up after two polls, so that both answers are common.
#include "../../common/library/internal/backoff.h"
#define TSI_START_NS TSI_PATIENCE_NS
#define tsi_wait_longer(waited_ns) (ts_pause(0), (waited_ns) + TSI_PATIENCE_NS / 2)

#include TEXT(all.h)

// One variable for both texts.
#define SHARED __attribute__((weak))

// A lane that is not this one, if there is one. Lanes use each other's data, so that they need the
// team barriers too.
#define OTHER_LANE(team) (((team).lane + 1) % LANES)

// Longer than the scheduler ever holds a thread back, so the others get as far as they can.
#define LONG_PAUSE_NS (200 * 1000)

static void check(void) __attribute__((unused)); // only one text has main
