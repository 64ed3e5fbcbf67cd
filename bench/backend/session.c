#include "session.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "../arguments.h"
#include "describe.h"

static bool open_cpu(int index, ts_device *device, ts_verdict *verdict) {
    (void)index, (void)verdict;
    struct utsname host;
    uname(&host);
    snprintf(device->name, sizeof device->name, "CPU, %ld cores", sysconf(_SC_NPROCESSORS_ONLN));
    snprintf(device->arch, sizeof device->arch, "%.63s", host.machine);
    snprintf(device->runtime, sizeof device->runtime, "threads");
    device->cus = TS_CPU_CUS;
    device->wave_size = 1;
    device->clock_hz = TS_NS_PER_SECOND;
    return true;
}

static bool copy_on_cpu(void *to, const void *from, size_t bytes, ts_copy_direction direction,
                        ts_verdict *verdict) {
    (void)direction, (void)verdict;
    memcpy(to, from, bytes);
    return true;
}

static const ts_runtime cpu_runtime = {NULL, open_cpu, malloc, free, copy_on_cpu};

// Asks the kernel and not a runtime, which cannot tell a missing GPU from an unusable one.
static bool machine_has_gpu(void) {
    glob_t nodes;
    const bool has_nvidia = glob("/dev/nvidia[0-9]*", 0, NULL, &nodes) == 0;
    globfree(&nodes);
    return has_nvidia || access("/dev/kfd", F_OK) == 0;
}

static bool refuse_unusable(const ts_verdict *why, ts_verdict *verdict) {
    return ts_reject(verdict, TS_REFUSED,
                     "the GPU is not usable: %s. Fix that, or use --device cpu", why->reason);
}

// Where the runtime has described the GPU itself, this only adds to that. It may then fail, as it
// does on a simulated APU, whose memory is the host's.
static bool describe_gpu(ts_session *session, ts_verdict *why) {
    ts_device *device = &session->device;
    ts_device found = *device;
    void *memory = session->runtime->allocate(1);
    if (memory == NULL) {
        return ts_reject(why, TS_REFUSED, "the runtime cannot allocate memory on it");
    }
    const bool known =
        ts_describe_amd_gpu(memory, &found) || ts_describe_nvidia_gpu(memory, &found);
    session->runtime->release(memory);
    if (known && device->cus == 0) {
        *device = found;
    } else if (known) {
        memcpy(device->identity, found.identity, sizeof device->identity);
        device->clock_hz = found.clock_hz;
    }
    return device->cus != 0 || ts_reject(why, TS_REFUSED, "its driver does not describe it");
}

bool ts_open_session(int device, ts_session *session, ts_verdict *verdict) {
    *session = (ts_session){.runtime = &cpu_runtime, .launcher = ts_cpu_launcher};
    ts_verdict why = {TS_PASSED,
                      "this backend was built without GPU support; CMake's summary says why"};
    const int gpus =
        device == TS_DEVICE_CPU || ts_gpu_runtime == NULL ? 0 : ts_gpu_runtime->count_devices(&why);
    if (device != TS_DEVICE_CPU && gpus == 0 && machine_has_gpu()) {
        return refuse_unusable(&why, verdict);
    }
    if (device >= gpus) {
        return ts_reject(
            verdict, TS_ABSENT,
            "there is no GPU %d (%d found); see `teamsync devices`, or use --device cpu", device,
            gpus);
    }
    if (gpus != 0) {
        why = (ts_verdict){TS_PASSED, ""};
        *session = (ts_session){
            .device.is_gpu = 1, .runtime = ts_gpu_runtime, .launcher = ts_gpu_launcher};
    }
    if (session->launcher == NULL) {
        return ts_reject(verdict, TS_ABSENT,
                         "this backend runs only on a GPU; hip and omp also run on the CPU");
    }
    session->most_threads = TS_MOST_THREADS;
    return (session->runtime->open(device < 0 ? 0 : device, &session->device, &why) &&
            (gpus == 0 || describe_gpu(session, &why))) ||
           refuse_unusable(&why, verdict);
}

bool ts_reserve(ts_session *session, uint64_t bytes, ts_verdict *verdict) {
    if (bytes <= session->capacity) {
        return true;
    }
    // The least size keeps most cases at one address.
    const uint64_t least = 16 << 20;
    bytes = bytes < least ? least : bytes;
    ts_close_session(session);
    session->on_host = malloc(bytes);
    session->on_device = session->runtime->allocate(bytes);
    if (session->on_host == NULL || session->on_device == NULL) {
        return ts_reject(verdict, TS_REFUSED,
                         "the %s has no room for %.0f MiB; lower the teams or ldst",
                         session->on_host == NULL ? "host" : "device", (double)bytes / (1 << 20));
    }
    session->capacity = bytes;
    return true;
}

void ts_close_session(ts_session *session) {
    free(session->on_host);
    if (session->on_device != NULL) {
        session->runtime->release(session->on_device);
    }
    session->on_host = session->on_device = NULL;
    session->capacity = 0;
}
