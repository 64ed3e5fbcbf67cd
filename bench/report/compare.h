// Two runs against each other, case by case.
#pragma once

#include "summary.h"

// With `fail_above` at 0 or more, a case that is surely slower by more than that many percent, or
// that no longer passes, fails the verdict, and times that cannot be judged refuse it.
void ts_compare(FILE *file, const ts_summary *old, const ts_summary *new, double fail_above,
                ts_verdict *verdict);
