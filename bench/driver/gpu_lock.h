// Two runs on one GPU would each time the other's kernels, so they take turns.
#pragma once

#include "../../common/contract/backend.h"

// Waits until no other `teamsync` on this machine measures on `device`, or for an interrupt. The
// GPU is then ours until the program ends.
void ts_lock_gpu(const ts_device *device);
