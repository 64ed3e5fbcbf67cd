#include "describe.h"

#include <stdio.h>

// From the driver API's CUpointer_attribute and CUdevice_attribute.
enum { DEVICE_OF_POINTER = 9 };
enum { WARP_SIZE = 10, MULTIPROCESSORS = 16, MAJOR = 75, MINOR = 76 };

bool ts_describe_nvidia_gpu(const void *memory, ts_device *device) {
    void *driver = dlopen("libcuda.so.1", RTLD_NOW | RTLD_NOLOAD);
    if (driver == NULL) {
        return false;
    }
    TS_LOOK_UP(driver, cuPointerGetAttribute, int *, int, const void *);
    TS_LOOK_UP(driver, cuDeviceGetName, char *, int, int);
    TS_LOOK_UP(driver, cuDeviceGetPCIBusId, char *, int, int);
    TS_LOOK_UP(driver, cuDeviceGetAttribute, uint32_t *, int, int);
    TS_LOOK_UP(driver, cuDriverGetVersion, int *);
    int index = 0;
    int version = 0;
    if (cuPointerGetAttribute(&index, DEVICE_OF_POINTER, memory) != 0) {
        return false;
    }
    const int error = cuDeviceGetName(device->name, sizeof device->name, index) |
                      cuDeviceGetPCIBusId(device->identity, sizeof device->identity, index) |
                      cuDriverGetVersion(&version) |
                      cuDeviceGetAttribute(&device->wave_size, WARP_SIZE, index) |
                      cuDeviceGetAttribute(&device->cus, MULTIPROCESSORS, index) |
                      cuDeviceGetAttribute(&device->major, MAJOR, index) |
                      cuDeviceGetAttribute(&device->minor, MINOR, index);
    snprintf(device->arch, sizeof device->arch, "sm_%u%u", device->major, device->minor);
    snprintf(device->driver, sizeof device->driver, "%d", version);
    device->clock_hz = TS_NS_PER_SECOND;
    return error == 0;
}
