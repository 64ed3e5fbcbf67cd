#include "client.h"

enum { GROUPS = 2 };

struct {
    ts_flag_barrier nodes[TEAMS];
    uint32_t notes[ROUNDS][TEAMS][LANES];
} shared SHARED;

static uint32_t synchronize(ts_team team, uint32_t round) {
    const ts_group group = ts_group_of(team, GROUPS);
    if (round % 2 == 0) {
        ts_flag_barrier_tree(team, shared.nodes, group);
        return 1;
    }
    ts_flag_barrier_group(team, shared.nodes, group);
    return group.count;
}

#include "episodes.h"
