// HIP's calls on the stand-in machine, in the place of the real library's. The rules are those of
// rocdevice.cpp and hip_module.cpp in ROCm/clr.
#include "../../hip/backend/runtime.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "kernels.h"
#include "machine.h"

#define DECLARE_KERNEL(name) extern "C" __global__ void ts_kernel_##name(ts_job job);
TS_BUILT_KERNELS(DECLARE_KERNEL)

#if !defined(__HIP_DEVICE_COMPILE__)
static int current;

// NULL if all GPUs are visible. One number is all that the tests need. An empty variable counts as
// set, since flags.cpp turns it into a space, and so it hides every GPU.
static const char *visible_device(void) {
    const char *visible = getenv("HIP_VISIBLE_DEVICES");
    return visible != NULL ? visible : getenv("CUDA_VISIBLE_DEVICES");
}

static int hsa_index(int device) {
    const char *visible = visible_device();
    return visible == NULL ? device : (int)strtol(visible, NULL, 10);
}

hipError_t hipGetDeviceCount(int *count) {
    for (*count = 0; stand_in_gpu_at(*count) != NULL; ++*count) {
    }
    if (const char *visible = visible_device()) {
        *count = *visible != '\0' && hsa_index(0) < *count ? 1 : 0;
    }
    return *count != 0 ? hipSuccess : hipErrorNoDevice;
}

hipError_t hipSetDevice(int device) {
    current = device;
    return hipSuccess;
}

hipError_t hipGetDevice(int *device) {
    *device = current;
    return hipSuccess;
}

hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int device) {
    const stand_in_gpu *gpu = stand_in_gpu_at(hsa_index(device));
    *properties = hipDeviceProp_t{};
    snprintf(properties->name, sizeof properties->name, "%s", gpu->product);
    snprintf(properties->gcnArchName, sizeof properties->gcnArchName, "%s%s", gpu->arch,
             gpu->wave_size == 64 ? ":xnack-" : "");
    properties->warpSize = (int)gpu->wave_size;
    properties->multiProcessorCount = (int)(gpu->wave_size == 32 ? gpu->cus / 2 : gpu->cus);
    const char *reduces = getenv("HSA_COOP_CU_COUNT");
    if (reduces != nullptr && strcmp(reduces, "1") == 0 && strcmp(gpu->arch, "gfx90a") == 0) {
        properties->multiProcessorCount = (int)(gpu->cus / 8 * 8 - 8);
    }
    properties->cooperativeLaunch = gpu->cooperates;
    return hipSuccess;
}

hipError_t hipDriverGetVersion(int *version) {
    *version = HIP_VERSION;
    return hipSuccess;
}

hipError_t hipRuntimeGetVersion(int *version) {
    return hipDriverGetVersion(version);
}

hipError_t hipFuncGetAttributes(hipFuncAttributes *, const void *) {
    return hipSuccess;
}

hipError_t hipMalloc(void **memory, size_t bytes) {
    *memory = stand_in_allocate(hsa_index(current), bytes);
    return *memory != NULL ? hipSuccess : hipErrorOutOfMemory;
}

hipError_t hipFree(void *memory) {
    stand_in_release(memory);
    return hipSuccess;
}

hipError_t hipMemcpy(void *to, const void *from, size_t bytes, hipMemcpyKind) {
    memcpy(to, from, bytes);
    return hipSuccess;
}

hipError_t hipStreamSynchronize(hipStream_t) {
    return hipSuccess;
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int *teams, const void *, int, size_t) {
    *teams = STAND_IN_ESTIMATE_PER_CU;
    return hipSuccess;
}

// ts_barrier stands in for grid.sync.
hipError_t hipLaunchKernel(const void *address, dim3, dim3, void **arguments, size_t, hipStream_t) {
    ts_kernel kernel = TS_NO_KERNEL;
#define FIND_KERNEL(name)                                                                          \
    kernel = address == (const void *)ts_kernel_##name ? TS_KERNEL_##name : kernel;
    TS_BUILT_KERNELS(FIND_KERNEL)
    return stand_in_launch(ts_cpu_launcher, hsa_index(current),
                           kernel == TS_KERNEL_grid_sync ? TS_KERNEL_barrier : kernel,
                           *(const ts_job *)arguments[0])
               ? hipSuccess
               : hipErrorLaunchFailure;
}

hipError_t hipLaunchCooperativeKernel(const void *address, dim3 teams, dim3 threads,
                                      void **arguments, unsigned bytes, hipStream_t stream) {
    hipDeviceProp_t properties;
    if (hipGetDeviceProperties(&properties, current) != hipSuccess ||
        !properties.cooperativeLaunch) {
        return hipErrorLaunchFailure;
    }
    return (int)teams.x > STAND_IN_ESTIMATE_PER_CU * properties.multiProcessorCount
               ? hipErrorCooperativeLaunchTooLarge
               : hipLaunchKernel(address, teams, threads, arguments, bytes, stream);
}
#endif
