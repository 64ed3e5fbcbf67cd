#pragma once

#include <teamsync/omp/all.h>

#ifdef __cplusplus
extern "C" {
#endif

#pragma omp declare target
void count_once(ts_scratch *scratch, ts_mutex *mutex, int *total);
#pragma omp end declare target

#ifdef __cplusplus
}
#endif
