#include "describe.h"

#include <stdio.h>

// From the driver API's CUdevice_attribute.
enum { WARP_SIZE = 10, MULTIPROCESSORS = 16, PCI_BUS = 33, MAJOR = 75, MINOR = 76 };

bool ts_describe_gpu(int index, ts_device *device) {
    void *driver = dlopen("libcuda.so.1", RTLD_NOW);
    if (driver == NULL) {
        return false;
    }
    TS_LOOK_UP(driver, cuDeviceGetName, char *, int, int);
    TS_LOOK_UP(driver, cuDeviceGetAttribute, uint32_t *, int, int);
    TS_LOOK_UP(driver, cuDriverGetVersion, int *);
    int version = 0;
    const int error = cuDeviceGetName(device->name, sizeof device->name, index) |
                      cuDriverGetVersion(&version) |
                      cuDeviceGetAttribute(&device->wave_size, WARP_SIZE, index) |
                      cuDeviceGetAttribute(&device->cus, MULTIPROCESSORS, index) |
                      cuDeviceGetAttribute(&device->pci_bus, PCI_BUS, index) |
                      cuDeviceGetAttribute(&device->major, MAJOR, index) |
                      cuDeviceGetAttribute(&device->minor, MINOR, index);
    snprintf(device->arch, sizeof device->arch, "sm_%u%u", device->major, device->minor);
    snprintf(device->driver, sizeof device->driver, "%d", version);
    return error == 0;
}
