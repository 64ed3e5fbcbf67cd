// HeteroSync's flag barrier, after Xiao and Feng (2010), which has no read-modify-write at all.
//
// Each member has two flags. It raises `in`, and waits for `out`. One team is the coordinator,
// whose lanes wait for every `in` and then raise every `out`. Whoever sees a flag lowers it again.
#pragma once

#include "wait.h"

#include "../common/library/forms/flag_barrier.h"

TS_FN void tsi_flag_raise(ts_word *flag) {
    ts_flush_release(); // pairs with tsi_flag_consume
#pragma omp atomic write relaxed
    *flag = 1;
}

TS_FN void tsi_flag_consume(ts_team team, ts_word *flag) {
    tsi_wait_equal(team, flag, 1, TS_NO_BACKOFF); // pairs with tsi_flag_raise
#pragma omp atomic write relaxed
    *flag = 0;
}

TS_FN void tsi_flag_barrier_join(ts_team team, ts_flag_barrier *flags) {
    if (ts_is_leader(team)) {
        tsi_flag_raise(&flags[team.id].in.word);
        tsi_flag_consume(team, &flags[team.id].out.word);
    }
    ts_team_sync(team);
}

TS_FN void tsi_flag_barrier_gather(ts_team team, ts_flag_barrier *flags, uint32_t step,
                                   uint32_t count) {
    for (uint32_t member = 1 + team.lane; member < count; member += team.size) {
        tsi_flag_consume(team, &flags[team.id + member * step].in.word);
    }
    ts_team_sync(team);
}

TS_FN void tsi_flag_barrier_release(ts_team team, ts_flag_barrier *flags, uint32_t step,
                                    uint32_t count) {
    for (uint32_t member = 1 + team.lane; member < count; member += team.size) {
        tsi_flag_raise(&flags[team.id + member * step].out.word);
    }
}
