// The witnesses of a lock: who is inside together, and whether what they read is current.
#pragma once

#include "block.h"

// Long enough for a team that a broken lock lets in to show up, even from a sleeping CPU thread.
enum { TS_LONG_DWELL_NS = 200 * 1000, TS_SHORT_DWELL_NS = 300 };

// Waits for a count to reach `goal`, and reports it if the count stops short.
TS_FN void ts_await_count(ts_team team, ts_job job, const ts_word *count, uint32_t goal) {
    ts_word seen = ts_word_load(team, count, TS_RELAXED);
    uint32_t waited_ns = 0;
    while (seen < goal && waited_ns < TSI_PATIENCE_NS) {
        waited_ns = tsi_wait_longer(waited_ns);
        const ts_word now = ts_word_load(team, count, TS_RELAXED);
        waited_ns = now == seen ? waited_ns : 0;
        seen = now;
    }
    ts_require(team, job, seen >= goal, TS_FAULT_TOO_FEW);
}

// The leader counts its team in, as `units` of `capacity`.
TS_FN void ts_count_in(ts_team team, ts_job job, ts_occupancy *occupancy, uint32_t units,
                       uint32_t capacity) {
    const ts_word inside = ts_word_fetch_add(team, &occupancy->inside, units, TS_RELAXED) + units;
    ts_require(team, job, inside <= capacity, TS_FAULT_TOO_MANY);
    const bool among_first_writers =
        units == capacity && ts_word_load(team, &occupancy->writes, TS_RELAXED) == 0;
    ts_pause(among_first_writers ? TS_LONG_DWELL_NS : TS_SHORT_DWELL_NS);
}

// The whole team checks that the block shows every write that has finished.
TS_FN void ts_expect_current(ts_team team, ts_job job, const ts_occupancy *occupancy,
                             uint32_t block) {
    TS_FOR_LANES (lane, team, job) {
        const uint32_t shifts = ts_read_column(team, job, block, lane);
        ts_require(team, job, shifts == ts_word_load(team, &occupancy->writes, TS_RELAXED),
                   TS_FAULT_STALE);
    }
    ts_team_sync(team);
}

// The leader counts its team out, with the writes that it has finished.
TS_FN void ts_count_out(ts_team team, ts_occupancy *occupancy, uint32_t units, uint32_t writes) {
    ts_word_add(team, &occupancy->writes, writes, TS_RELAXED);
    ts_word_add(team, &occupancy->inside, 0U - units, TS_RELAXED);
}

// All of that, for a writer that the whole team believes is alone.
TS_FN void ts_witness_sole_writer(ts_team team, ts_job job, ts_occupancy *occupancy,
                                  uint32_t block) {
    if (job.flags & TS_WITNESS) {
        if (ts_is_leader(team)) {
            ts_count_in(team, job, occupancy, 1, 1);
        }
        ts_expect_current(team, job, occupancy, block);
        if (ts_is_leader(team)) {
            ts_count_out(team, occupancy, 1, 1);
        }
    }
}
