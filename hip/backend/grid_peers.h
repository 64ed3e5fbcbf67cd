// The vendors' two ways to order a whole launch, under the same workloads: `grid.sync`, and a graph
// with a launch for each step.
#pragma once

#if defined(__CUDACC__)
#include <cooperative_groups.h>
#else
#include <hip/hip_cooperative_groups.h>
#endif

// The runtime keeps this barrier's state.
TS_FN void ts_sync_grid(ts_team, ts_job, ts_group) {
    cooperative_groups::this_grid().sync();
}

// Sums that are being added to, read or cleared, in rotation.
enum { TS_ROTATING_SUMS = 8 };

TS_FN double *ts_rotating_sum(ts_job job, uint32_t episode) {
    return (double *)((tsi_far_line *)job.state + episode % TS_ROTATING_SUMS);
}

// Shuffles in each wave, a sum of the waves' results, and one atomicAdd for the team.
TS_FN void ts_add_to_sum(ts_team team, ts_job job, double share, uint32_t episode) {
    TSI_OPERAND(total)
    memcpy(total, &share, sizeof share);
    const uint32_t few = tsi_team_reduce(team, total, sizeof share, tsi_on_double_sum, team.size);
    if (ts_is_leader(team)) {
        tsi_team_total(team.scratch, total, sizeof share, tsi_on_double_sum, few);
        memcpy(&share, total, sizeof share);
#if defined(__gfx90a__) // whose atomicAdd is a compare-exchange loop, in case of host memory
        unsafeAtomicAdd(ts_rotating_sum(job, episode), share);
#else
        atomicAdd(ts_rotating_sum(job, episode), share);
#endif
        if (team.id == 0) {
            *ts_rotating_sum(job, episode + 1) = 0;
        }
    }
}

TS_FN double ts_sum_by_grid(ts_team team, ts_job job, double share, uint32_t episode) {
    ts_add_to_sum(team, job, share, episode);
    cooperative_groups::this_grid().sync();
    return *ts_rotating_sum(job, episode);
}

TS_FN uint32_t ts_find_sum_by_grid(ts_team team, ts_job job, ts_offer offer, uint32_t round) {
    return ts_low_word_of(ts_sum_by_grid(team, job, offer.sum, round));
}

TS_BARRIER_WORKLOAD(grid_sync, ts_sync_grid, NULL)
TS_REDUCE_WORKLOAD(grid_sum, ts_find_sum_by_grid)

TS_FN void ts_work_grid_stencil(ts_team team, ts_job job) {
    ts_run_stencil(team, job, ts_sync_grid);
}

TS_FN void ts_work_grid_solver(ts_team team, ts_job job) {
    ts_run_solver(team, job, ts_sum_by_grid);
}

// Every lane adds and the list has space for all, so one atomicAdd serves the team, with no scan.
TS_FN bool ts_add_by_team(ts_team team, TSI_NOESCAPE const ts_worklist *list, uint32_t item) {
    uint32_t *size = (uint32_t *)&list->header->sizes[list->filling];
    const uint32_t first = ts_is_leader(team) ? atomicAdd(size, team.size) : 0;
    const uint32_t index = ts_team_share(team, first) + team.lane;
    *(uint32_t *)tsi_worklist_item(list, list->round + 1, index) = item;
    return true;
}

TS_FN bool ts_next_round_by_grid(ts_team team, TSI_NOESCAPE ts_worklist *list) {
    cooperative_groups::this_grid().sync();
    return tsi_worklist_swap(team, list);
}

TS_FN void ts_work_grid_worklist(ts_team team, ts_job job) {
    ts_run_worklist(team, job, ts_add_by_team, ts_next_round_by_grid);
}

TS_FN void ts_work_replay(ts_team team, ts_job job) {
    ts_work_relaunch(team, job);
}

TS_FN void ts_work_replay_wavefront(ts_team team, ts_job job) {
    ts_work_wavefront_diagonal(team, job);
}

TS_FN void ts_work_replay_stencil(ts_team team, ts_job job) {
    const ts_columns columns = ts_columns_of(team, job, 1);
    ts_strip strip;
    ts_load_strip(team, job, columns, &strip, job.launch);
    ts_advance_from_grid(team, job, columns, &strip, job.launch);
    ts_store_strip(team, job, columns, &strip, job.launch + 1, 1);
}

// A launch for each half of a step. The sums of earlier launches stay on the GPU.
TS_FN void ts_work_replay_solver(ts_team team, ts_job job) {
    ts_system *system = (ts_system *)job.data;
    const uint32_t step = job.launch / 2;
    const uint32_t since_restart = step % TS_SOLVER_STEPS;
    const double rr = since_restart == 0 ? system->b_squared : *ts_rotating_sum(job, 2 * step - 1);
    double share = 0;
    if (job.launch % 2 == 0) {
        const double earlier =
            since_restart <= 1 ? system->b_squared : *ts_rotating_sum(job, 2 * step - 3);
        share = ts_apply_matrix(team, system, step, rr / earlier);
    } else {
        share = ts_move_along(team, system, step, rr / *ts_rotating_sum(job, 2 * step));
    }
    ts_add_to_sum(team, job, share, job.launch);
}
