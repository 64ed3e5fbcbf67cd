// lane_calls.h in a combined loop. The argument is `gpu`, `cpu`, or `return` for the mistake of
// leaving a block by it.
#include <stdio.h>
#include <string.h>

#include "../../omp/all.h"

#include "lane_calls.h"

static int leave_early(ts_lock *lock) {
    TS_WITH_LOCK (lock) {
        return 0;
    }
    return 1;
}

int main(int argc, char **argv) {
    static lane_state state;
    const bool on_gpu = argc == 2 && strcmp(argv[1], "gpu") == 0;
    if (argc == 2 && strcmp(argv[1], "return") == 0) {
        return leave_early(state.outer);
    }
    if (on_gpu && omp_get_num_devices() == 0) {
        puts("Skipped: there is no GPU");
        return 77;
    }
#pragma omp target teams distribute parallel for if (target : on_gpu) map(state)
    for (uint32_t item = 0; item < ITEMS; item++) {
        make_lane_calls(&state, item);
    }
    puts(lane_calls_were_right(&state) ? "passed" : "wrong");
    return !lane_calls_were_right(&state);
}
