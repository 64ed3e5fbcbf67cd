// Shortest paths from one vertex. A vertex goes on the work list whenever a shorter way to it is
// found, and the list says when there are no more.
#include <limits.h>

#include <teamsync/omp/all.h>

#include "solver.h"

enum {
    MOST_VERTICES = 1 << 20,
    DEGREE = 4,
    CAPACITY = DEGREE * MOST_VERTICES,
    MOST_ROUNDS = 1 << 16
};

typedef struct {
    unsigned vertex, length;
} path;

typedef struct {
    unsigned vertices;
    path edges[MOST_VERTICES][DEGREE];
    unsigned distance[MOST_VERTICES];
    ts_roll roll;
    uint64_t list[TS_WORKLIST_BYTES(CAPACITY, sizeof(path)) / sizeof(uint64_t)];
    unsigned sizes[MOST_ROUNDS]; // these two are for the comparison
    path items[2][CAPACITY];
} graph;

// Extends a path along each edge. Those that are no shorter than a known way get the length
// UINT_MAX.
TS_FN void extend(graph *g, path from, path *longer) {
    unsigned known;
#pragma omp atomic read
    known = g->distance[from.vertex];
    for (int n = 0; n < DEGREE; n++) {
        longer[n] = g->edges[from.vertex][n];
    }
    for (int n = 0; n < DEGREE; n++) {
        unsigned *distance = &g->distance[longer[n].vertex], before = 0;
        const unsigned length = from.length + longer[n].length;
        if (known == from.length) { // or a shorter path to this vertex is on the list
#pragma omp atomic compare capture
            {
                before = *distance;
                *distance = *distance > length ? length : *distance;
            }
        }
        longer[n].length = length < before ? length : UINT_MAX;
    }
}

// A round extends only one path to each vertex, so it adds no more items than there are edges.
TS_FN void add(ts_team team, const ts_worklist *list, path item) {
    if (item.length != UINT_MAX && !ts_worklist_add(team, list, &item)) {
        __builtin_trap();
    }
}

TS_FN void search(ts_team team, graph *g) {
    ts_worklist list = ts_worklist_at(g->list, CAPACITY, sizeof(path));
    if (team.id == 0 && ts_is_leader(team)) {
        add(team, &list, (path){0, 0});
    }
    while (ts_worklist_next_round(team, &list)) {
        for (path item, longer[DEGREE]; ts_worklist_take(team, &list, &item);) {
            extend(g, item, longer);
            for (int n = 0; n < DEGREE; n++) {
                add(team, &list, longer[n]);
            }
        }
    }
}

static void in_one_region(void *problem) {
    graph *g = problem;
#pragma omp target teams num_teams(256) thread_limit(256)
    {
        ts_scratch scratch;
#pragma omp parallel
        {
            ts_team team = ts_team_here(&scratch);
            if (ts_roll_join(&team, &g->roll)) {
                search(team, g);
            }
        }
    }
}

// ---- For comparison. Round 0 has one item, which is the zeroed path. ----

TS_FN void run_items(graph *g, unsigned round, unsigned first, unsigned stride) {
    for (unsigned i = first, size = round == 0 ? 1 : g->sizes[round]; i < size; i += stride) {
        path longer[DEGREE];
        extend(g, g->items[round % 2][i], longer);
        for (int n = 0; n < DEGREE; n++) {
            if (longer[n].length != UINT_MAX) {
                unsigned place;
#pragma omp atomic capture
                place = g->sizes[round + 1]++;
                g->items[(round + 1) % 2][place] = longer[n];
            }
        }
    }
}

// The host looks for the end only after every few rounds.
static void in_many_regions(void *problem) {
    enum { ROUNDS_AT_ONCE = 16 };
    const unsigned lanes = on_gpu() ? 1 << 17 : 4;
    graph *g = problem;
    for (unsigned round = 0; round == 0 || g->sizes[round] != 0;) {
        for (const unsigned end = round + ROUNDS_AT_ONCE; round < end; round++) {
#pragma omp target teams distribute parallel for nowait depend(inout : *g)
            for (unsigned lane = 0; lane < lanes; lane++) {
                run_items(g, round, lane, lanes);
            }
        }
#pragma omp target update from(g->sizes[round : 1]) depend(inout : *g)
    }
}

static void serially(void *problem) {
    graph *g = problem;
    for (unsigned round = 0; round == 0 || g->sizes[round] != 0; round++) {
        run_items(g, round, 0, 1);
    }
}

static long count_wrong(const void *solved, const void *serial) {
    const graph *a = solved, *b = serial;
    long wrong = 0;
    for (unsigned vertex = 0; vertex < a->vertices; vertex++) {
        wrong += a->distance[vertex] != b->distance[vertex];
    }
    return wrong;
}

// A grid of that side, or with a side of 0 a random graph.
static int solve(const char *name, unsigned vertices, unsigned side) {
    graph *g = zeroed(sizeof *g);
    g->vertices = vertices;
    for (unsigned v = 0; v < vertices; v++) {
        const unsigned beside[DEGREE] = {
            side == 0 || v % side == 0 ? v : v - 1, side == 0 || (v + 1) % side == 0 ? v : v + 1,
            v < side ? v : v - side, v + side < vertices ? v + side : v};
        for (int n = 0; n < DEGREE; n++) {
            g->edges[v][n].vertex = side == 0 ? random_below(vertices) : beside[n];
            g->edges[v][n].length = 1 + random_below(100);
        }
        g->distance[v] = v == 0 ? 0 : UINT_MAX;
    }
    const int failed =
        compare(name, g, sizeof *g, serially, in_many_regions, in_one_region, count_wrong);
    free(g);
    return failed;
}

int main(void) {
    const unsigned side = on_gpu() ? 512 : 16;
    return solve("Shortest paths in a grid", side * side, side) |
           solve("Shortest paths in a random graph", 4 * side * side, 0);
}
