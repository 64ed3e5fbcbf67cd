#include "environment.h"

#include <stdlib.h>

bool ts_unset_openmp_limits(void) {
    static const char *const limits[] = {"OMP_DYNAMIC",
                                         "OMP_MAX_ACTIVE_LEVELS",
                                         "OMP_NUM_TEAMS",
                                         "OMP_THREAD_LIMIT",
                                         "OMP_TEAMS_THREAD_LIMIT",
                                         "KMP_ALL_THREADS",
                                         "KMP_DEVICE_THREAD_LIMIT",
                                         "KMP_LIBRARY"};
    bool any = false;
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++) {
        any |= getenv(limits[i]) != NULL && unsetenv(limits[i]) == 0;
    }
    return any;
}
