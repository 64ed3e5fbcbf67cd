// The tree search and the breadth-first search. Iterations set the size of their input.
#include "golden.h"

#include <string.h>

static bool chance(uint64_t *random, uint32_t percent) {
    return ts_random_below(random, 100) < percent;
}

static void plan_tree(ts_trial *trial) {
    const uint64_t nodes = 32 * (uint64_t)trial->job.teams * trial->job.iters + 1;
    trial->plan.items = trial->plan.operations = nodes;
    trial->plan.state_bytes = TS_WORKLIST_BYTES(nodes, sizeof(uint32_t));
    trial->plan.data_bytes = nodes * sizeof(ts_word);
    trial->plan.extra_bytes = nodes * sizeof(ts_tree_node);
}

// Barely more than half the nodes have children, so the tree is deep and lopsided.
static void prepare_tree(ts_trial *trial) {
    const ts_job *job = &trial->job;
    uint64_t random = 200;
    uint32_t grown = 1;
    for (uint32_t node = 0; node < job->items; node++) {
        const bool fertile = grown < job->items && (chance(&random, 55) || node + 1 == grown);
        job->data[node] = fertile ? grown : 0;
        grown += fertile ? 2 : 0;
    }
}

static void check_tree(ts_trial *trial) {
    const ts_job *job = &trial->job;
    const ts_tree_node *nodes = job->extra;
    ts_expect(trial, "depth", 0, nodes[0].depth, 0);
    for (uint32_t node = 0, child = 1; node < job->items; node++) {
        ts_expect(trial, "visits", node, nodes[node].visits, 1);
        for (int n = 0; job->data[node] != 0 && n < 2 && child < job->items; n++, child++) {
            ts_expect(trial, "depth", child, nodes[child].depth, nodes[node].depth + 1);
        }
    }
    ts_digest(trial, nodes, trial->plan.extra_bytes);
}

const ts_golden ts_golden_tree = {
    .plan = plan_tree, .prepare = prepare_tree, .check = check_tree, .witness_iters = 1};

// The graph is a long grid with a fifth of its edges missing, like a road map.
enum { GRID_WIDTH = 256, GRID_ROWS_PER_ITERATION = 16, SOURCE = GRID_WIDTH / 2 };

// `extra` ends with the serial search's depths, which the workload does not know of.
static void plan_graph(ts_trial *trial) {
    const uint64_t rows = (uint64_t)GRID_ROWS_PER_ITERATION * trial->job.iters;
    trial->plan.items = rows * GRID_WIDTH;
    trial->plan.state_bytes = sizeof(ts_search_state);
    trial->plan.data_bytes = trial->plan.items * TS_GRAPH_DEGREE * sizeof(ts_word);
    trial->plan.extra_bytes = 4 * trial->plan.items * sizeof(ts_word);
}

static void generate_graph(const ts_job *job) {
    ts_word(*neighbours)[TS_GRAPH_DEGREE] = (ts_word(*)[TS_GRAPH_DEGREE])job->data;
    for (uint32_t i = 0; i < job->items * TS_GRAPH_DEGREE; i++) {
        job->data[i] = i / TS_GRAPH_DEGREE;
    }
    uint64_t random = 2018;
    for (uint32_t vertex = 0; vertex < job->items; vertex++) {
        if ((vertex + 1) % GRID_WIDTH != 0 && chance(&random, 80)) {
            neighbours[vertex][0] = vertex + 1;
            neighbours[vertex + 1][1] = vertex;
        }
        if (vertex + GRID_WIDTH < job->items && (chance(&random, 80) || vertex == SOURCE)) {
            neighbours[vertex][2] = vertex + GRID_WIDTH;
            neighbours[vertex + GRID_WIDTH][3] = vertex;
        }
    }
}

// Returns the number of levels.
static uint32_t search_serially(const ts_job *job, ts_word *depths, ts_word *order) {
    memset(depths, 0xFF, job->items * sizeof *depths);
    depths[SOURCE] = 0;
    order[0] = SOURCE;
    uint32_t reached = 1;
    for (uint32_t next = 0; next < reached; next++) {
        for (size_t edge = 0; edge < TS_GRAPH_DEGREE; edge++) {
            const ts_word neighbour = job->data[(size_t)order[next] * TS_GRAPH_DEGREE + edge];
            if (depths[neighbour] == TS_UNREACHED) {
                depths[neighbour] = depths[order[next]] + 1;
                order[reached++] = neighbour;
            }
        }
    }
    return depths[order[reached - 1]] + 1;
}

// A search that relaunches is told the number of levels, so that it need not read anything back.
static void prepare_graph(ts_trial *trial) {
    const ts_job *job = &trial->job;
    ts_word *depths = job->extra;
    ts_word *frontier = depths + job->items;
    generate_graph(job);
    trial->plan.operations = search_serially(job, depths + 3 * (size_t)job->items, frontier);
    trial->plan.launches = job->flags & TS_RELAUNCH ? trial->plan.operations : 1;
    memset(depths, 0xFF, job->items * sizeof *depths);
    memset(frontier, 0, job->items * sizeof *frontier);
    depths[SOURCE] = 0;
    frontier[0] = SOURCE;
    ((ts_search_state *)job->state)->sizes[0].word = 1;
}

static void check_graph(ts_trial *trial) {
    const ts_word *depths = trial->job.extra;
    const ts_word *expected = depths + 3 * (size_t)trial->job.items;
    for (uint32_t vertex = 0; vertex < trial->job.items; vertex++) {
        ts_expect(trial, "depth", vertex, depths[vertex], expected[vertex]);
    }
    ts_digest(trial, depths, trial->job.items * sizeof *depths);
}

const ts_golden ts_golden_graph = {
    .plan = plan_graph, .prepare = prepare_graph, .check = check_graph, .witness_iters = 1};
