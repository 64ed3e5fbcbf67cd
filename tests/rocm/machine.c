// The stand-in machines, and the HSA runtime for them.
#include "machine.h"

#include <dlfcn.h>
#include <hsa/hsa_ext_amd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MHZ = 1000 * 1000, HEADER_BYTES = 256 };

static const struct {
    const char *name;
    stand_in_gpu gpus[4];
} machines[] = {
    {"mi250", {{"gfx90a", "MI250X", 0, 0xC100, 4, 64, 25 * (uint64_t)MHZ, 1, true}}},
    {"mi210", {{"gfx90a", "MI210", 0, 0xC100, 18, 64, 25 * (uint64_t)MHZ, 1, true}}},
    {"mi355", {{"gfx950", "MI355X", 0, 0x0500, 4, 64, 100 * (uint64_t)MHZ, 8, true}}},
    {"mi300a",
     {{"gfx942", "MI300A", 0, 0x0200, 4, 64, 100 * (uint64_t)MHZ, 1, true},
      {"gfx942", "MI300A", 1, 0x0200, 4, 64, 100 * (uint64_t)MHZ, 1, true},
      {"gfx942", "MI300A", 2, 0x0200, 4, 64, 100 * (uint64_t)MHZ, 1, true}}},
    {"partitions",
     {{"gfx942", "MI300X", 0, 0x0C00, 4, 64, 100 * (uint64_t)MHZ, 1, true},
      {"gfx942", "MI300X", 0, 0x0C00, 4, 64, 100 * (uint64_t)MHZ, 1, true}}},
    {"desktop",
     {{"gfx1100", "Radeon RX 7900", 0, 0x0300, 8, 32, 100 * (uint64_t)MHZ, 1, false},
      {"gfx1036", "Radeon Graphics", 0, 0x1300, 2, 32, 100 * (uint64_t)MHZ, 1, false}}},
};

const stand_in_gpu *stand_in_gpu_at(int index) {
    const char *name = getenv("STAND_IN_MACHINE");
    for (size_t i = 0; name != NULL && i < sizeof machines / sizeof *machines; i++) {
        if (strcmp(name, machines[i].name) == 0 && machines[i].gpus[index].arch != NULL) {
            return &machines[i].gpus[index];
        }
    }
    return NULL;
}

void *stand_in_allocate(int index, size_t bytes) {
    char *block = malloc(HEADER_BYTES + bytes);
    if (block == NULL) {
        return NULL;
    }
    memcpy(block, &index, sizeof index);
    return block + HEADER_BYTES;
}

void stand_in_release(void *memory) {
    free((char *)memory - HEADER_BYTES);
}

// Each event of a trace comes a millisecond after the one before.
bool stand_in_launch(const ts_launcher *launcher, int index, ts_kernel kernel, ts_job job) {
    const stand_in_gpu *gpu = stand_in_gpu_at(index);
    const uint32_t whole_dies = STAND_IN_RESIDENT / gpu->dies * gpu->dies;
    const uint32_t fit = job.teams > STAND_IN_RESIDENT ? STAND_IN_RESIDENT : whole_dies;
    if ((job.flags & TS_RESIDENT) && job.teams > fit) {
        job.report->roll.fit = fit;
        return true;
    }
    uint64_t ns = 0;
    ts_verdict verdict = {TS_PASSED, ""};
    const bool launched = launcher->launch(kernel, job, 1, &ns, &verdict);
    for (uint32_t id = 0; job.iters != 0 && id < job.teams; id++) {
        job.records[id] = (ts_team_record){job.teams, job.threads, 1};
    }
    const uint64_t events = (uint64_t)job.teams * job.iters * TS_TRACE_EVENTS;
    for (uint64_t event = 0; (job.flags & TS_TRACE) && event < events; event++) {
        job.trace[event] = (event + 1) * gpu->clock_hz / 1000;
    }
    return launched;
}

// The program itself stands in for the library.
// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
void *__real_dlopen(const char *name, int flags);

void *__wrap_dlopen(const char *name, int flags) {
    return strcmp(name, "libhsa-runtime64.so.1") == 0 ? __real_dlopen(NULL, flags) : NULL;
}
// NOLINTEND(bugprone-reserved-identifier)

// An agent's handle is its node, and node 0 is the CPU.
hsa_status_t hsa_amd_pointer_info(const void *ptr, hsa_amd_pointer_info_t *info,
                                  void *(*alloc)(size_t), uint32_t *num_agents_accessible,
                                  hsa_agent_t **accessible) {
    (void)alloc, (void)num_agents_accessible, (void)accessible;
    int index = 0;
    memcpy(&index, (const char *)ptr - HEADER_BYTES, sizeof index);
    const hsa_amd_pointer_info_t answer = {
        .size = info->size, .type = HSA_EXT_POINTER_TYPE_HSA, .agentOwner = {(uint64_t)index + 1}};
    memcpy(info, &answer, info->size < sizeof answer ? info->size : sizeof answer);
    return HSA_STATUS_SUCCESS;
}

static hsa_status_t give(void *to, const void *from, size_t bytes) {
    memcpy(to, from, bytes);
    return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_agent_get_info(hsa_agent_t agent, hsa_agent_info_t attribute, void *value) {
    enum { TIMESTAMP_FREQUENCY = 0xA016 }; // newer than Debian 12's header
    const uint32_t node = (uint32_t)agent.handle;
    const stand_in_gpu *gpu = stand_in_gpu_at((int)node - 1);
    const hsa_device_type_t type = HSA_DEVICE_TYPE_GPU;
    char text[64] = "";
    switch ((int)attribute) {
    case HSA_AGENT_INFO_NAME:
    case HSA_AMD_AGENT_INFO_PRODUCT_NAME:
        snprintf(text, sizeof text, "%s",
                 attribute == HSA_AGENT_INFO_NAME ? gpu->arch : gpu->product);
        return give(value, text, sizeof text);
    case HSA_AGENT_INFO_DEVICE:
        return give(value, &type, sizeof type);
    case HSA_AGENT_INFO_WAVEFRONT_SIZE:
        return give(value, &gpu->wave_size, sizeof gpu->wave_size);
    case HSA_AMD_AGENT_INFO_COMPUTE_UNIT_COUNT:
        return give(value, &gpu->cus, sizeof gpu->cus);
    case HSA_AMD_AGENT_INFO_DOMAIN:
        return give(value, &gpu->domain, sizeof gpu->domain);
    case HSA_AMD_AGENT_INFO_BDFID:
        return give(value, &gpu->bdf, sizeof gpu->bdf);
    case HSA_AMD_AGENT_INFO_DRIVER_NODE_ID:
        return give(value, &node, sizeof node);
    case TIMESTAMP_FREQUENCY:
        return give(value, &gpu->clock_hz, sizeof gpu->clock_hz);
    default:
        return HSA_STATUS_ERROR_INVALID_ARGUMENT;
    }
}
