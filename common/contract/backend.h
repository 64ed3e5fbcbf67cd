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

enum { TS_NS_PER_SECOND = 1000 * 1000 * 1000 };

typedef struct {
    char name[128];
    char arch[64]; // with its modes, as in gfx90a:sramecc+:xnack-
    char driver[64], runtime[64];
    char identity[48]; // the same in every backend; empty for the CPU, or if it is not known
    uint64_t clock_hz; // of ts_clock_ticks; 0 if it is not known
    uint32_t is_gpu, cus, wave_size;
    uint32_t major, minor;
} ts_device;

typedef enum { TS_TO_HOST, TS_TO_DEVICE } ts_copy_direction;

typedef struct {
    // 0, with the runtime's reason in `why`, if it finds no GPU.
    int (*count_devices)(ts_verdict *why);
    // Fills in what the runtime knows of `device`, which may be nothing but `runtime`.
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
    // The most teams of that size that the runtime accepts for a kernel. NULL if it accepts any.
    uint32_t (*most_teams)(ts_kernel kernel, uint32_t threads);
} ts_launcher;

// Each program links one of each. Those for a GPU are NULL in a build without one.
extern const ts_runtime *const ts_gpu_runtime;
extern const ts_launcher *const ts_gpu_launcher;
extern const ts_launcher *const ts_cpu_launcher;

uint64_t ts_now_ns(void);

#ifdef __cplusplus
}
#endif
