// The records of the workloads in which every lane credits an object.
#pragma once

#include "golden.h"

void ts_plan_records(ts_trial *trial);
void ts_prepare_records(ts_trial *trial);

// Checks the totals, which do not depend on who got which record.
void ts_check_records(ts_trial *trial);
