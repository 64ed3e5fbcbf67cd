// The vocabulary of both models: words, orderings and the team context.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__CUDACC__) || defined(__NVPTX__)
#define TS_NVIDIA 1
#elif defined(__HIP__) || defined(__AMDGCN__)
#define TS_AMD 1
#endif

#if defined(TS_NVIDIA) || defined(TS_AMD)
#define TS_ON_GPU 1
#else
#define TS_ON_GPU 0
#endif

// True of a GPU's own launches, which can then leave out the code for mixed sizes. Standard OpenMP
// does not promise it.
#if TS_ON_GPU && (defined(__CUDACC__) || defined(__HIP__) || defined(TS_OMPX))
#define TS_TEAMS_HAVE_ONE_SIZE 1
#else
#define TS_TEAMS_HAVE_ONE_SIZE 0
#endif

// Always inlined, so that orderings, scopes and sizes reach the platform layer as constants.
#if defined(__CUDACC__) || defined(__HIP__)
#define TS_FN static inline __attribute__((device, always_inline))
#else
#define TS_FN static inline __attribute__((always_inline))
#endif

// Before a rare loop, which unrolled would cost the whole kernel registers.
#if TS_ON_GPU
#define TS_NOT_UNROLLED _Pragma("unroll 1")
#else
#define TS_NOT_UNROLLED
#endif

typedef uint32_t ts_word;
typedef uint64_t ts_wide;

// A word with a cache line to itself, at any alignment.
typedef struct {
    ts_word word;
    ts_word padding[31];
} ts_line;

enum { TS_FAR_WORDS = 33 * 32 };

// Neighbouring lines share an L2 slice, which serves one atomic at a time. These do not.
typedef struct {
    ts_word word;
    ts_word padding[TS_FAR_WORDS - 1];
} ts_far_line;

// An acquire has two halves, so that a spin pays for it once: read with TS_WATCH, and when the
// value is the awaited one, call ts_word_acquire. Each platform puts the cost where it is least.
typedef enum { TS_RELAXED = 0, TS_WATCH = 1, TS_RELEASE = 2, TS_RELEASE_WATCH = 3 } ts_order;

// For a release that directly follows another by the same lane. On a GPU the first was a fence,
// which serves both.
#define TS_RELEASE_AGAIN (TS_ON_GPU ? TS_RELAXED : TS_RELEASE)

// Whom an ordering reaches. Between teams, only TS_SCOPE_DEVICE is inside the memory models.
typedef enum { TS_SCOPE_DEVICE, TS_SCOPE_TEAM } ts_scope;

enum { TS_CRITICAL_BATCH = 64 };

// Memory that one team's lanes share. It needs no initial value.
typedef struct {
    uint64_t arguments[TS_CRITICAL_BATCH];
    uint32_t callers[TS_CRITICAL_BATCH + 1];
    uint32_t shared_value;
} ts_scratch;

typedef struct {
    uint32_t lane, size; // this thread, of the team's
    uint32_t id, count;  // this team, of the launch's
    ts_scope scope;
    ts_scratch *scratch;
} ts_team;

// On AMD the compiler must not see that two such tests agree. It would join the leader's work at
// the end of a loop to that at its start, and the rest of the wave would go round for ever without
// it.
TS_FN bool ts_is_among_first(ts_team team, uint32_t lanes) {
#if defined(__AMDGCN__)
    __asm__ volatile("" : "+v"(team.lane));
#endif
    return team.lane < lanes;
}

TS_FN bool ts_is_leader(ts_team team) {
    return ts_is_among_first(team, 1);
}

// Keeps what is computed from `value` inside the caller's loop. NVIDIA's compiler would hoist it,
// and then spill it to make room for the caller's work.
TS_FN uint32_t ts_not_hoisted(uint32_t value) {
#if defined(TS_NVIDIA)
    __asm__ volatile("" : "+r"(value));
#endif
    return value;
}

TS_FN ts_team ts_team_with_scope(ts_team team, ts_scope scope) {
    team.scope = scope;
    return team;
}

TS_FN uint32_t ts_min(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}
