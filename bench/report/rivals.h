// What the catalogue says about how benchmarks may be compared. A `row` is NULL for a benchmark
// that this version does not know.
#pragma once

#include "../case.h"

// A vendor's primitive, a published algorithm, or launches in place of a primitive.
bool ts_is_peer(const char *benchmark);

// Whether each operation is a launch, so that its time is the host's and the runtime's.
bool ts_times_launches(const ts_row *row);

// Rivals do the same work by different algorithms. Returns the place in the catalogue of the first
// of the row's rivals, which may be the row itself, or TS_NO_RIVALS.
enum { TS_NO_RIVALS = INT32_MAX };
int ts_first_rival(const ts_row *row);

// TS_FAMILY_COUNT for any other name.
int ts_family_index(const char *name);

// Whether a family has many operations in flight in each team. A time for one of those is no
// latency, and reads better as a rate.
bool ts_reads_as_rate(int family);
