// What a model gives the benchmark programs: memory, and a way to launch its kernels.
#pragma once

#include "job.h"
#include "kernels.h"
#include "verdict.h"

#ifdef __cplusplus
extern "C" {
#endif

// A CPU stands in for a small GPU. The figures are fixed, so that digests are the same everywhere.
enum { TS_CPU_CUS = 4, TS_CPU_RESIDENT_TEAMS = 256, TS_CPU_LANES = 2 };

typedef struct {
    char name[128];
    char arch[64]; // with its modes, as in gfx90a:sramecc+:xnack-
    char driver[64], runtime[64];
    uint32_t is_gpu, cus, wave_size, pci_bus;
    uint32_t major, minor;
} ts_device;

typedef enum { TS_TO_HOST, TS_TO_DEVICE } ts_copy_direction;

typedef struct {
    // 0, with the runtime's reason in `why`, if it finds no GPU.
    int (*count_devices)(ts_verdict *why);
    bool (*open)(int index, ts_device *device, ts_verdict *verdict);
    void *(*allocate)(size_t bytes);
    void (*release)(void *memory);
    bool (*copy)(void *to, const void *from, size_t bytes, ts_copy_direction direction,
                 ts_verdict *verdict);
} ts_runtime;

typedef struct {
    bool (*has)(ts_kernel kernel);
    // Launches `count` times, job.launch counting up, and waits. `ns` gets the time by ts_now_ns.
    bool (*launch)(ts_kernel kernel, ts_job job, uint32_t count, uint64_t *ns, ts_verdict *verdict);
    const char *compiler, *flags;
} ts_launcher;

// Each program links one of each. Those for a GPU are NULL in a build without one.
extern const ts_runtime *const ts_gpu_runtime;
extern const ts_launcher *const ts_gpu_launcher;
extern const ts_launcher *const ts_cpu_launcher;

uint64_t ts_now_ns(void);

#ifdef __cplusplus
}
#endif
