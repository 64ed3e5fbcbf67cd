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
    NODE = 0xA004,
    BDF = 0xA006,
    PRODUCT = 0xA009,
    PCI_DOMAIN = 0xA00F,
    CLOCK_RATE = 0xA016
};
enum { POINTER_UNKNOWN = 0, TYPE_GPU = 1 };

// The beginning of hsa_amd_pointer_info_t. HSA fills in no more than `size` bytes.
typedef struct {
    uint32_t size, type;
    void *agent_address, *host_address;
    size_t bytes;
    void *user_data;
    uint64_t owner;
} pointer_info;

bool ts_describe_amd_gpu(const void *memory, ts_device *device) {
    void *hsa = dlopen("libhsa-runtime64.so.1", RTLD_NOW | RTLD_NOLOAD);
    if (hsa == NULL) {
        return false;
    }
    TS_LOOK_UP(hsa, hsa_amd_pointer_info, const void *, pointer_info *, void *, void *, void *);
    TS_LOOK_UP(hsa, hsa_agent_get_info, uint64_t, int, void *);
    pointer_info info = {.size = sizeof info};
    int type = 0;
    uint32_t domain = 0;
    uint32_t bdf = 0;
    uint32_t node = 0;
    if (hsa_amd_pointer_info(memory, &info, NULL, NULL, NULL) != 0 ||
        info.type == POINTER_UNKNOWN || hsa_agent_get_info(info.owner, DEVICE_TYPE, &type) != 0 ||
        type != TYPE_GPU ||
        (hsa_agent_get_info(info.owner, NAME, device->arch) |
         hsa_agent_get_info(info.owner, PRODUCT, device->name) |
         hsa_agent_get_info(info.owner, WAVE_SIZE, &device->wave_size) |
         hsa_agent_get_info(info.owner, COMPUTE_UNITS, &device->cus) |
         hsa_agent_get_info(info.owner, PCI_DOMAIN, &domain) |
         hsa_agent_get_info(info.owner, BDF, &bdf) | hsa_agent_get_info(info.owner, NODE, &node)) !=
            0) {
        return false;
    }
    // The GPUs of an MI300A differ only in domain, and the partitions of one GPU may differ
    // only in node.
    snprintf(device->identity, sizeof device->identity, "%04x:%02x:%02x.%x node %u", domain,
             bdf >> 8 & 0xFF, bdf >> 3 & 0x1F, bdf & 7, node);
    hsa_agent_get_info(info.owner, CLOCK_RATE, &device->clock_hz); // ROCm 5.2 does not know it
    // After "gfx" comes a decimal major version, then a hexadecimal digit each for minor and step.
    const uint32_t digits = (uint32_t)strtoul(device->arch + strlen("gfx"), NULL, 16);
    device->major = (digits >> 12) * 10 + (digits >> 8 & 0xF);
    device->minor = digits >> 4 & 0xF;
    // On RDNA, HIP counts pairs of CUs.
    device->cus /= device->major >= 10 ? 2 : 1;
    return true;
}
