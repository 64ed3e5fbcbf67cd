// The witnesses of a lock: who is inside together, and whether what they read is current.
#pragma once

#include "block.h"

// Long enough for a team that a broken lock lets in to show up, even from a sleeping CPU thread.
enum { TS_LONG_DWELL_NS = 200 * 1000, TS_SHORT_DWELL_NS = 300 };

// Waits for a count to reach `goal`, and reports it if the count stops short.
TS_FN void ts_await_count(ts_team team, ts_job job, const ts_word *count, uint32_t goal) {
    ts_word seen = ts_word_load(team, count, TS_RELAXED);
    uint32_t waited_ns = 0;
    while (seen < goal && waited_ns < TS_PATIENCE_NS) {
        waited_ns = ts_wait_longer(waited_ns);
        const ts_word now = ts_word_load(team, count, TS_RELAXED);
        waited_ns = now == seen ? waited_ns : 0;
        seen = now;
    }
    ts_require(team, job, seen >= goal, TS_FAULT_TOO_FEW);
}

// The leader counts its team in, as `units` of `capacity`.
TS_FN void ts_room_enter(ts_team team, ts_job job, ts_room *room, uint32_t units,
                         uint32_t capacity) {
    const ts_word inside = ts_word_fetch_add(team, &room->inside, units, TS_RELAXED) + units;
    ts_require(team, job, inside <= capacity, TS_FAULT_CROWDED);
    const bool among_first_writers =
        units == capacity && ts_word_load(team, &room->writes, TS_RELAXED) == 0;
    ts_pause(among_first_writers ? TS_LONG_DWELL_NS : TS_SHORT_DWELL_NS);
}

// The whole team checks that the block shows every write that has finished.
TS_FN void ts_room_inspect(ts_team team, ts_job job, const ts_room *room, uint32_t block) {
    TS_FOR_LANES (lane, team, job) {
        const uint32_t shifts = ts_read_column(team, job, block, lane);
        ts_require(team, job, shifts == ts_word_load(team, &room->writes, TS_RELAXED),
                   TS_FAULT_STALE);
    }
    ts_team_sync(team);
}

// The leader counts its team out.
TS_FN void ts_room_leave(ts_team team, ts_room *room, uint32_t units, bool wrote) {
    ts_word_add(team, &room->writes, wrote, TS_RELAXED);
    ts_word_add(team, &room->inside, 0U - units, TS_RELAXED);
}

// All of that, for a writer that the whole team believes is alone.
TS_FN void ts_witness_sole_writer(ts_team team, ts_job job, ts_room *room, uint32_t block) {
    if (job.flags & TS_WITNESS) {
        if (ts_is_leader(team)) {
            ts_room_enter(team, job, room, 1, 1);
        }
        ts_room_inspect(team, job, room, block);
        if (ts_is_leader(team)) {
            ts_room_leave(team, room, 1, true);
        }
    }
}
