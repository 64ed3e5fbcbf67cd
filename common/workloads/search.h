// Two real programs: an unbalanced tree search on the work list, and breadth-first search on the
// barrier.
#pragma once

#include "frame.h"

// A node's depth is written by whoever expanded its parent, so the list must order it.
TS_FN void ts_expand_node(ts_team team, ts_job job, const ts_worklist *list, uint32_t node) {
    ts_tree_node *nodes = (ts_tree_node *)job.extra;
    const uint32_t first_child = job.data[node];
    const uint32_t depth = nodes[node].depth;
    nodes[node].visits++;
    for (uint32_t n = 0; first_child != 0 && n < 2; n++) {
        const uint32_t child = first_child + n;
        nodes[child].depth = depth + 1;
        ts_require(team, job, ts_worklist_add(team, list, &child), TS_FAULT_RESULT);
    }
}

// It runs in as many of the teams as are resident.
TS_FN void ts_work_tree_search(ts_team team, ts_job job) {
    if (!ts_roll_join(&team, &job.report->roll)) {
        return;
    }
    ts_worklist list = ts_worklist_at(job.state, job.items, sizeof(uint32_t));
    uint32_t node = 0;
    if (team.id == 0 && ts_is_leader(team)) {
        ts_require(team, job, ts_worklist_add(team, &list, &node), TS_FAULT_RESULT);
    }
    while (ts_worklist_next_round(team, &list)) {
        while (ts_worklist_take(team, &list, &node)) {
            ts_expand_node(team, job, &list, tsi_min(node, job.items - 1));
        }
    }
}

// Follows the edges out of one level, a lane to an edge. Returns false if the level is empty.
TS_FN bool ts_search_level(ts_team team, ts_job job, uint32_t level) {
    tsi_line *sizes = ((ts_search_state *)job.state)->sizes;
    ts_word *depths = (ts_word *)job.extra;
    const ts_word *frontier = depths + (size_t)(1 + level % 2) * job.items;
    ts_word *next_frontier = depths + (size_t)(2 - level % 2) * job.items;
    const uint32_t edges = sizes[level % 3].word * TS_GRAPH_DEGREE;
    const uint32_t first_edge = team.id * team.size + team.lane;
    if (first_edge == 0) {
        sizes[(level + 2) % 3].word = 0;
    }
    for (uint32_t edge = first_edge; edge < edges; edge += team.count * team.size) {
        const uint32_t vertex =
            job.data[frontier[edge / TS_GRAPH_DEGREE] * TS_GRAPH_DEGREE + edge % TS_GRAPH_DEGREE];
        if (ts_word_cas(team, &depths[vertex], TS_UNREACHED, level + 1, TS_RELAXED) ==
            TS_UNREACHED) {
            next_frontier[ts_word_fetch_add(team, &sizes[(level + 1) % 3].word, 1, TS_RELAXED)] =
                vertex;
        }
    }
    return edges != 0;
}

TS_FN void ts_work_graph_search(ts_team team, ts_job job) {
    for (uint32_t level = 0; ts_search_level(team, job, level); level++) {
        ts_barrier_sync(team, &((ts_search_state *)job.state)->barrier);
    }
}

TS_FN void ts_work_graph_search_level(ts_team team, ts_job job) {
    ts_search_level(team, job, job.launch);
}
