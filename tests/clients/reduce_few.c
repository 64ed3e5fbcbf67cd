// Every team reads every team's part, and a lane reads several.
#if !defined(TEAMS)
#define TEAMS 5
#endif
#include "reduce.h"
