// Two real programs: an unbalanced tree search on the queue, and breadth-first search on the
// barrier.
#pragma once

#include "../library/internal/queue_layout.h"
#include "frame.h"

// A node's depth is written by whoever expanded its parent, so the queue must order it.
TS_FN void ts_expand_node(ts_team team, ts_job job, ts_queue queue, uint32_t node) {
    ts_tree_node *nodes = (ts_tree_node *)job.extra;
    const uint32_t first_child = job.data[node];
    nodes[node].visits++;
#pragma unroll 1
    for (uint32_t child = first_child; first_child != 0 && child < first_child + 2; child++) {
        nodes[child].depth = nodes[node].depth + 1;
        ts_queue_push(team, queue, &child);
    }
}

// `state` is the count of finished nodes, then the queue, which has space for every node.
TS_FN void ts_work_tree_search(ts_team team, ts_job job) {
    ts_word *finished = &((tsi_far_line *)job.state)->word;
    const ts_queue queue = ts_queue_at((tsi_far_line *)job.state + 1, job.items, sizeof(uint32_t));
    uint32_t node = 0;
    uint32_t taken = team.id == 0; // the root
    uint32_t delay = TS_BACKOFF;
    for (;; taken = ts_queue_try_pop_team(team, queue, &node, team.size)) {
        if (team.lane < taken && node < job.items) {
            ts_expand_node(team, job, queue, node);
        }
        ts_word count = 0;
        if (ts_is_leader(team) && taken != 0) {
            ts_word_add(team, finished, taken, TS_RELAXED);
            delay = TS_BACKOFF;
        } else if (ts_is_leader(team)) {
            count = ts_word_load(team, finished, TS_RELAXED);
            delay = tsi_back_off(delay);
        }
        if (ts_team_share(team, count) >= job.items) {
            return;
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
