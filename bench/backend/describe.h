// Asks the library under a model's runtime about the GPU that holds some memory. That names a GPU
// in one way for all backends, although HIP and OpenMP each number the GPUs in their own order.
#pragma once

#include <dlfcn.h>

#include "../../common/contract/backend.h"

// Each fills in all of `device` but `is_gpu` and `runtime`, or returns false if `memory` is not on
// a GPU of its vendor.
bool ts_describe_amd_gpu(const void *memory, ts_device *device);
bool ts_describe_nvidia_gpu(const void *memory, ts_device *device);

// The libraries are found by name, so that building needs none of a vendor's headers.
#define TS_LOOK_UP(library, name, ...)                                                             \
    int (*name)(__VA_ARGS__);                                                                      \
    *(void **)&(name) = dlsym(library, #name)
