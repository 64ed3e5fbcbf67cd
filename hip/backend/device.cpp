// Finding a GPU and moving memory, through HIP's runtime.
#include "runtime.h"

#include <stdio.h>

__global__ void ts_probe() {}

#if !defined(__HIP_DEVICE_COMPILE__)
static int count_devices(ts_verdict *why) {
    int count = 0;
    return TS_HIP_CALL(why, GetDeviceCount, &count) ? count : 0;
}

static bool open_device(int index, ts_device *device, ts_verdict *verdict) {
    ts_hip_properties properties;
    int driver = 0;
    int runtime = 0;
    if (!TS_HIP_CALL(verdict, SetDevice, index) ||
        !TS_HIP_CALL(verdict, GetDeviceProperties, &properties, index) ||
        !TS_HIP_CALL(verdict, DriverGetVersion, &driver) ||
        !TS_HIP_CALL(verdict, RuntimeGetVersion, &runtime)) {
        return false;
    }
    snprintf(device->name, sizeof device->name, "%.127s", properties.name);
    snprintf(device->driver, sizeof device->driver, "%d", driver);
#if defined(__CUDACC__)
    snprintf(device->arch, sizeof device->arch, "sm_%d%d", properties.major, properties.minor);
    snprintf(device->runtime, sizeof device->runtime, "CUDA %d", runtime);
#else
    snprintf(device->arch, sizeof device->arch, "%.63s", properties.gcnArchName);
    snprintf(device->runtime, sizeof device->runtime, "HIP %d", runtime);
#endif
    device->cus = (uint32_t)properties.multiProcessorCount;
    device->wave_size = (uint32_t)properties.warpSize;
    device->major = (uint32_t)properties.major;
    device->minor = (uint32_t)properties.minor;
    TS_HIP(FuncAttributes) attributes;
    const TS_HIP(Error_t) error = TS_HIP(FuncGetAttributes)(&attributes, (const void *)ts_probe);
    return error == TS_HIP(Success) ||
           ts_reject(verdict, TS_REFUSED,
                     "%s; if this build is for another architecture, "
                     "configure with -DTEAMSYNC_GPU_ARCHS=%s; with two kinds of AMD GPU, hide one "
                     "by ROCR_VISIBLE_DEVICES",
                     TS_HIP(GetErrorString)(error), device->arch);
}

static void *allocate(size_t bytes) {
    void *memory = NULL;
    return TS_HIP(Malloc)(&memory, bytes) == TS_HIP(Success) ? memory : NULL;
}

static void release(void *memory) {
    (void)TS_HIP(Free)(memory);
}

// A copy from pageable memory may return before it has landed, and must not be timed as a launch.
static bool copy(void *to, const void *from, size_t bytes, ts_copy_direction direction,
                 ts_verdict *verdict) {
    const bool to_device = direction == TS_TO_DEVICE;
    return TS_HIP_CALL(verdict, Memcpy, to, from, bytes,
                       to_device ? TS_HIP(MemcpyHostToDevice) : TS_HIP(MemcpyDeviceToHost)) &&
           TS_HIP_CALL(verdict, StreamSynchronize, NULL);
}

static const ts_runtime runtime = {count_devices, open_device, allocate, release, copy};
const ts_runtime *const ts_gpu_runtime = &runtime;
#endif
