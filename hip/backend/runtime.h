// HIP's runtime calls. On NVIDIA they are CUDA's under another name, as in HIP itself, whose own
// mapping does not compile against CUDA 13.
#pragma once

#include "../../common/contract/backend.h"

#if defined(__CUDACC__)
#include <cuda_runtime.h>
#define TS_HIP(name) cuda##name
typedef cudaDeviceProp ts_hip_properties;
#else
#include "wave_size.h"

#include <hip/hip_runtime.h>
#define TS_HIP(name) hip##name
typedef hipDeviceProp_t ts_hip_properties;
#endif

static inline bool ts_hip_succeeded(TS_HIP(Error_t) error, const char *call, ts_verdict *verdict) {
    return error == TS_HIP(Success) ||
           ts_reject(verdict, TS_FAILED, "%s: %s", call, TS_HIP(GetErrorString)(error));
}

#define TS_HIP_CALL(verdict, name, ...) ts_hip_succeeded(TS_HIP(name)(__VA_ARGS__), #name, verdict)
