// OpenMP's device calls on the stand-in machine, for omp/backend/device.c. As in today's
// registerLib of ROCm/llvm-project, the GPUs are numbered image by image, and one with no image is
// left out. STAND_IN_IMAGES lists the program's images. ROCm 6.2 differs: with two kinds of GPU it
// finds no device at all.
#include <omp.h>
#include <stdlib.h>
#include <string.h>

#include "machine.h"

static int current;

// -1 after the last.
static int hsa_index(int device) {
    const char *images = getenv("STAND_IN_IMAGES");
    for (; images != NULL && *images != '\0'; images++) {
        for (int index = 0; stand_in_gpu_at(index) != NULL; index++) {
            const char *arch = stand_in_gpu_at(index)->arch;
            if (strncmp(images, arch, strlen(arch)) == 0 && device-- == 0) {
                return index;
            }
        }
    }
    return -1;
}

int omp_get_num_devices(void) {
    int count = 0;
    while (hsa_index(count) >= 0) {
        count++;
    }
    return count;
}

int omp_get_initial_device(void) {
    return omp_get_num_devices();
}

void omp_set_default_device(int device) {
    current = device;
}

int omp_get_default_device(void) {
    return current;
}

void *omp_target_alloc(size_t bytes, int device) {
    return stand_in_allocate(hsa_index(device), bytes);
}

void omp_target_free(void *memory, int device) {
    (void)device;
    stand_in_release(memory);
}

int omp_target_memcpy(void *to, const void *from, size_t bytes, size_t to_offset,
                      size_t from_offset, int to_device, int from_device) {
    (void)to_device, (void)from_device;
    memcpy((char *)to + to_offset, (const char *)from + from_offset, bytes);
    return 0;
}

static bool has(ts_kernel kernel) {
    return ts_cpu_launcher->has(kernel);
}

static bool launch(ts_kernel kernel, ts_job job, uint32_t count, uint64_t *ns,
                   ts_verdict *verdict) {
    const uint64_t start = ts_now_ns();
    // amdclang's ComputeGenericWorkgroupSize gives up all but one lane of the last wave.
    job.threads = tsi_min(job.threads, 1024 - stand_in_gpu_at(hsa_index(current))->wave_size + 1);
    for (; count != 0; count--, job.launch++) {
        if (!stand_in_launch(ts_cpu_launcher, hsa_index(current), kernel, job)) {
            return ts_reject(verdict, TS_FAILED, "the stand-in cannot launch");
        }
    }
    *ns = ts_now_ns() - start;
    return true;
}

static const ts_launcher launcher = {has, launch, "a stand-in", "", NULL};
const ts_launcher *const ts_gpu_launcher = &launcher;
