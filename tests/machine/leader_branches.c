// These must stay two branches on a GPU; ts_is_leader says why.
#include "../../common/library/forms/team.h"

void twice(ts_team team, volatile int *word) {
    if (ts_is_leader(team)) {
        *word = 1;
    }
    if (ts_is_leader(team)) {
        *word = 2;
    }
}
