// What the HIP programs of this folder share.
#pragma once

#include "../../hip/backend/runtime.h"

#include <stdio.h>

// Gives `launch` a zeroed State on the GPU, and copies it back. Returns the status for a failure or
// a missing GPU, and else 0.
template <typename State, typename Launch> int run_on_gpu(State *found, Launch launch) {
    int devices = 0;
    if (TS_HIP(GetDeviceCount)(&devices) != TS_HIP(Success) || devices == 0) {
        puts("Skipped: there is no GPU");
        return TS_ABSENT;
    }
    ts_verdict verdict = {TS_PASSED, ""};
    State *shared = NULL;
    if (TS_HIP_CALL(&verdict, Malloc, &shared, sizeof *found) &&
        TS_HIP_CALL(&verdict, Memset, shared, 0, sizeof *found)) {
        launch(shared);
        TS_HIP_CALL(&verdict, Memcpy, found, shared, sizeof *found, TS_HIP(MemcpyDeviceToHost));
    }
    fputs(verdict.reason, stdout);
    return verdict.status;
}

static inline int report(int status, bool right) {
    if (status == 0) {
        puts(right ? "passed" : "wrong");
    }
    return status != 0 ? status : !right;
}
