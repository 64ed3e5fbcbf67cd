// Teams dealt into groups by id. Groups may differ in size by one.
#pragma once

#include "base.h"

typedef struct {
    uint32_t index, count; // this group, of all
    uint32_t rank, size;   // this team, of the group's
} ts_group;

// Use one grouping with one barrier's state. Asking for more groups than teams gives each team its
// own.
TS_FN ts_group ts_group_of(ts_team team, uint32_t groups) {
    ts_group group;
    group.count = ts_min(groups, team.count);
    group.index = team.id % group.count;
    group.rank = team.id / group.count;
    group.size = (team.count - group.index + group.count - 1) / group.count;
    return group;
}

TS_FN uint32_t ts_group_member(ts_group group, uint32_t rank) {
    return group.index + rank * group.count;
}
