// Finding a GPU and moving memory, through OpenMP's runtime.
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "../../common/contract/backend.h"

static int count_devices(ts_verdict *why) {
    const char *offload = getenv("OMP_TARGET_OFFLOAD");
    if (offload != NULL && strcasecmp(offload, "disabled") == 0) {
        ts_reject(why, TS_REFUSED, "OMP_TARGET_OFFLOAD=disabled is set");
        return 0;
    }
    const int count = omp_get_num_devices();
    if (count == 0) {
        ts_reject(why, TS_REFUSED,
                  "OpenMP finds no device for the architectures of this build (" TS_ARCHS
                  "; see TEAMSYNC_GPU_ARCHS; with two kinds of AMD GPU, hide one by "
                  "ROCR_VISIBLE_DEVICES)");
    }
    return count;
}

static bool open_device(int index, ts_device *device, ts_verdict *verdict) {
    (void)verdict;
    omp_set_default_device(index);
    snprintf(device->runtime, sizeof device->runtime, "OpenMP %d", _OPENMP);
    return true;
}

// Not `map`, which gives host memory on an APU with XNACK on.
static void *allocate(size_t bytes) {
    return omp_target_alloc(bytes, omp_get_default_device());
}

static void release(void *memory) {
    omp_target_free(memory, omp_get_default_device());
}

static bool copy(void *to, const void *from, size_t bytes, ts_copy_direction direction,
                 ts_verdict *verdict) {
    const bool to_device = direction == TS_TO_DEVICE;
    const int gpu = omp_get_default_device();
    const int host = omp_get_initial_device();
    return omp_target_memcpy(to, from, bytes, 0, 0, to_device ? gpu : host,
                             to_device ? host : gpu) == 0 ||
           ts_reject(verdict, TS_FAILED, "omp_target_memcpy failed");
}

static const ts_runtime runtime = {count_devices, open_device, allocate, release, copy};
const ts_runtime *const ts_gpu_runtime = &runtime;
