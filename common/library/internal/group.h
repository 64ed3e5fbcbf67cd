// Teams dealt into groups by id. Groups may differ in size by one.
#pragma once

#include "../types.h"

TS_FN ts_group ts_group_of(ts_team team, uint32_t groups) {
    ts_group group;
    group.count = tsi_min(groups, team.count);
    // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a launch has at least one team
    group.index = team.id % group.count;
    group.rank = team.id / group.count;
    group.size = (team.count - group.index + group.count - 1) / group.count;
    return group;
}
