// One case on every backend that offers it: the witness pass, then timed samples in turns.
#pragma once

#include "backends.h"

// Appends each backend's repetitions or failure to `results`, unless it was interrupted.
void ts_measure_case(ts_backends *backends, ts_case asked, json_t *results);
