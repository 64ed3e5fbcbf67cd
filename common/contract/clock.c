#include <time.h>

#include "backend.h"

uint64_t ts_now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * TS_NS_PER_SECOND + (uint64_t)now.tv_nsec;
}
