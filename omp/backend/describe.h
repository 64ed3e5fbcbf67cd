// OpenMP has no call for a GPU's name or CU count, so we ask the library under its runtime.
#pragma once

#include <dlfcn.h>

#include "../../common/contract/backend.h"

bool ts_describe_gpu(int index, ts_device *device);

// The libraries are opened by name, so that building needs none of a vendor's headers.
#define TS_LOOK_UP(library, name, ...)                                                             \
    int (*name)(__VA_ARGS__);                                                                      \
    *(void **)&(name) = dlsym(library, #name)
