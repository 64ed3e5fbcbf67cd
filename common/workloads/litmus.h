// Two teams at a time: the cost of one hand-off, and the litmus tests of the orderings.
#pragma once

#include "block.h"

// Teams 0 and 1 pass a flag back and forth, and with it, if asked, a block.
TS_FN void ts_work_handoff(ts_team team, ts_job job) {
    ts_word *flag = &((tsi_line *)job.state)->word;
    const uint32_t teams = tsi_min(team.count, 2);
    const bool with_work = job.flags & TS_WITH_WORK;
    for (uint32_t pass = team.id; team.id < teams && pass < 2 * job.iters; pass += teams) {
        if (ts_is_leader(team)) {
            tsi_wait_equal(team, flag, pass, TS_NO_BACKOFF); // pairs with the store below
        }
        if (with_work) {
            ts_team_sync(team);
            ts_shift_block(team, job, 0);
            ts_team_sync(team);
        }
        if (ts_is_leader(team)) {
            ts_word_store(team, flag, pass + 1, TS_RELEASE);
        }
    }
}

// One lane's test. Its two locations take the number of the round, so they need no reset.
typedef struct {
    ts_word *words; // x, y, then what each side saw, for even and for odd rounds
    size_t stride;
    ts_word *meeting;
    uint32_t side, round;
    bool ordered;
} ts_litmus;

TS_FN void ts_count_weak(ts_team team, ts_job job, ts_litmus test, bool weak) {
    if (weak && !test.ordered) {
        ts_word_add(team, &job.report->observed, 1, TS_RELAXED);
    }
    ts_require(team, job, !weak || !test.ordered, TS_FAULT_FORBIDDEN);
}

// Message passing: whoever sees the new y must see the new x.
TS_FN void ts_pass_message(ts_team team, ts_job job, ts_litmus test) {
    ts_word *x = test.words;
    ts_word *y = test.words + test.stride;
    if (test.round > job.iters) {
        return;
    }
    if (test.side == 0) {
        ts_word_store(team, x, test.round, TS_RELAXED);
        test.ordered ? ts_word_store(team, y, test.round, TS_RELEASE)
                     : ts_word_store(team, y, test.round, TS_RELAXED);
    } else if (test.ordered) {
        tsi_wait_equal(team, y, test.round, TS_NO_BACKOFF); // pairs with the store of y
        ts_count_weak(team, job, test, ts_word_load(team, x, TS_RELAXED) != test.round);
    } else {
        ts_word flag;
        ts_word message;
        do {
            ts_pause(0);
            flag = ts_word_load(team, y, TS_RELAXED);
            message = ts_word_load(team, x, TS_RELAXED);
        } while (flag != test.round);
        ts_count_weak(team, job, test, message != test.round);
    }
}

// Store buffering: if both sides store, synchronize on one word and load, one sees the other.
TS_FN void ts_buffer_stores(ts_team team, ts_job job, ts_litmus test) {
    const ts_word *last_seen = test.words + (2 + 2 * (size_t)((test.round - 1) % 2)) * test.stride;
    if (test.side == 0 && test.round > 1) {
        ts_count_weak(team, job, test,
                      last_seen[0] < test.round - 1 && last_seen[test.stride] < test.round - 1);
    }
    if (test.round > job.iters) {
        return;
    }
    ts_word_store(team, test.words + test.side * test.stride, test.round, TS_RELAXED);
    if (test.ordered) {
        // Whichever side comes second acquires the first one's release.
        ts_word_fetch_add(team, test.meeting + 1, 1, TS_RELEASE_WATCH);
        ts_word_acquire(team, test.meeting + 1); // pairs with that release
    }
    test.words[(2 + 2 * (size_t)(test.round % 2) + test.side) * test.stride] =
        ts_word_load(team, test.words + (1 - test.side) * test.stride, TS_RELAXED);
}

typedef void ts_litmus_body(ts_team team, ts_job job, ts_litmus test);

// Each pair of teams meets, stresses memory with its blocks and runs a test on every lane. A last
// round only looks at the one before.
TS_FN void ts_run_litmus(ts_team team, ts_job job, ts_litmus_body *body) {
    const uint32_t pair = team.id / 2;
    const bool has_partner = (team.id | 1) < team.count;
    ts_word *meeting = &((tsi_line *)job.state + pair)->word;
    for (uint32_t round = 1; round <= job.iters + 1; round++) {
        ts_team_sync(team);
        if (has_partner && ts_is_leader(team)) {
            ts_word_add(team, meeting, 1, TS_RELEASE); // pairs with the partner's wait
            tsi_wait_reach(team, meeting, 2 * round, 1);
        }
        ts_team_sync(team);
        ts_shift_block(team, job, team.id);
        TS_FOR_LANES (lane, team, job) {
            ts_word *words =
                (ts_word *)job.extra + (size_t)pair * TS_LITMUS_WORDS * job.threads + lane;
            ts_litmus test;
            test.words = words;
            test.stride = job.threads;
            test.meeting = meeting;
            test.side = team.id % 2;
            test.round = round;
            test.ordered = !(job.flags & TS_UNORDERED);
            if (has_partner) {
                body(team, job, test);
            }
        }
    }
}

TS_FN void ts_work_litmus_message(ts_team team, ts_job job) {
    ts_run_litmus(team, job, ts_pass_message);
}
TS_FN void ts_work_litmus_store(ts_team team, ts_job job) {
    ts_run_litmus(team, job, ts_buffer_stores);
}
