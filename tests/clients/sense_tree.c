// The tree has two levels only with more than four teams in a group.
#if !defined(TEAMS)
#define TEAMS 9
#endif
#include "client.h"

enum { GROUPS = TEAMS > 8 ? 2 : 1 };

struct {
    ts_sense_barrier nodes[GROUPS + 1];
    uint32_t notes[ROUNDS][TEAMS][LANES];
} shared SHARED;

static uint32_t synchronize(ts_team team, uint32_t round) {
    const ts_group group = ts_group_of(team, GROUPS);
    if (round % 2 == 0) {
        ts_sense_barrier_tree(team, shared.nodes, group);
        return 1;
    }
    ts_sense_barrier_group(team, shared.nodes, group);
    return group.count;
}

#include "episodes.h"
