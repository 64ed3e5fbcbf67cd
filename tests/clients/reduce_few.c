// Every team reads every team's part, and needs two batches for them.
#if !defined(TEAMS)
#define TEAMS 5
#endif
#include "reduce.h"
