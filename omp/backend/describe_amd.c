#include "describe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// From hsa.h and hsa_ext_amd.h.
enum {
    NAME = 0,
    WAVE_SIZE = 6,
    DEVICE_TYPE = 17,
    COMPUTE_UNITS = 0xA002,
    BDF = 0xA006,
    PRODUCT = 0xA009
};
enum { TYPE_GPU = 1, STATUS_BREAK = 1 };

typedef struct {
    int (*get_info)(uint64_t agent, int attribute, void *value);
    int gpus_to_skip;
    uint64_t agent;
} search;

static int visit_agent(uint64_t agent, void *data) {
    search *state = data;
    int type = 0;
    state->agent = agent;
    state->get_info(agent, DEVICE_TYPE, &type);
    return type == TYPE_GPU && state->gpus_to_skip-- == 0 ? STATUS_BREAK : 0;
}

bool ts_describe_gpu(int index, ts_device *device) {
    void *hsa = dlopen("libhsa-runtime64.so.1", RTLD_NOW);
    if (hsa == NULL) {
        return false;
    }
    TS_LOOK_UP(hsa, hsa_iterate_agents, int (*)(uint64_t, void *), void *);
    TS_LOOK_UP(hsa, hsa_agent_get_info, uint64_t, int, void *);
    search found = {hsa_agent_get_info, index, 0};
    if (hsa_iterate_agents(visit_agent, &found) != STATUS_BREAK ||
        (hsa_agent_get_info(found.agent, NAME, device->arch) |
         hsa_agent_get_info(found.agent, PRODUCT, device->name) |
         hsa_agent_get_info(found.agent, WAVE_SIZE, &device->wave_size) |
         hsa_agent_get_info(found.agent, COMPUTE_UNITS, &device->cus) |
         hsa_agent_get_info(found.agent, BDF, &device->pci_bus)) != 0) {
        return false;
    }
    device->pci_bus = device->pci_bus >> 8 & 0xFF;
    // After "gfx" comes a decimal major version, then a hexadecimal digit each for minor and step.
    const uint32_t digits = (uint32_t)strtoul(device->arch + strlen("gfx"), NULL, 16);
    device->major = (digits >> 12) * 10 + (digits >> 8 & 0xF);
    device->minor = digits >> 4 & 0xF;
    // On RDNA, HIP counts pairs of CUs.
    device->cus /= device->major >= 10 ? 2 : 1;
    return true;
}
