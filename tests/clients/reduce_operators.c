// What each operator makes of NaNs, ties and overflow, with values of five sizes in one set of
// mailboxes. Each thread in turn has the value that decides.
#define FEW_PARTS 1
#include "client.h"

#include <math.h>

enum { THREADS = TEAMS * LANES, ODD_BYTES = 13 };

struct {
    ts_reduction reduction;
    uint32_t turns[THREADS];
} shared SHARED;

static void pass_over_nans(ts_team team, uint32_t place) {
    ts_reduction *reduction = &shared.reduction;
    const double value = place == 0 ? -2.0 : place == 1 ? -3.0 : (double)NAN;
    assert(ts_reduce_double(team, reduction, TS_MIN, value) == -3);
    assert(ts_reduce_float(team, reduction, TS_MAX, (float)value) == -2);

    double values[] = {value, (double)NAN, place};
    ts_reduce_doubles(team, reduction, TS_MAX, values, 3);
    assert(values[0] == -2 && isnan(values[1]) && values[2] == THREADS - 1);

    const float sum = ts_reduce_float(team, reduction, TS_SUM, place == 0 ? NAN : 1);
    assert(isnan(sum));
}

// The least indices come with a NaN and with a greater value, and all the other values are equal.
static void break_ties(ts_team team, uint32_t place) {
    const uint64_t step = (uint64_t)1 << 33;
    const double value = place == 0 ? (double)NAN : place == 1 ? 2.0 : 1.0;
    const ts_argmin least = ts_reduce_argmin(team, &shared.reduction, value, place * step);
    assert(least.value == 1 && least.index == 2 * step);
}

static void use_all_bits(ts_team team, uint32_t place) {
    ts_reduction *reduction = &shared.reduction;
    const int64_t value = place == 0 ? INT64_MAX : 1;
    assert(ts_reduce_integer(team, reduction, TS_SUM, value) == INT64_MIN + THREADS - 2);
    assert(ts_reduce_integer(team, reduction, TS_MIN, -value) == -INT64_MAX);
    assert(ts_reduce_integer(team, reduction, TS_MAX, -value) == -1);
}

static void add_bytes(void *total, const void *part) {
    for (uint32_t n = 0; n < ODD_BYTES; n++) {
        ((unsigned char *)total)[n] += ((const unsigned char *)part)[n];
    }
}

static void keep_to_size(ts_team team) {
    unsigned char bytes[ODD_BYTES + 1];
    for (uint32_t n = 0; n <= ODD_BYTES; n++) {
        bytes[n] = (unsigned char)(n + 1);
    }
    ts_reduce(team, &shared.reduction, bytes, ODD_BYTES, add_bytes);
    for (uint32_t n = 0; n <= ODD_BYTES; n++) {
        assert(bytes[n] == (n + 1) * (n < ODD_BYTES ? THREADS : 1));
    }
}

static void run(ts_team team) {
    const uint32_t thread = team.id * LANES + team.lane;
    for (uint32_t turn = 0; turn < THREADS; turn++) {
        const uint32_t place = (thread + turn) % THREADS;
        pass_over_nans(team, place);
        break_ties(team, place);
        use_all_bits(team, place);
        keep_to_size(team);
        shared.turns[thread]++;
    }
}

static void check(void) {
    assert(shared.turns[THREADS - 1] == THREADS);
}

#include "main.h"
