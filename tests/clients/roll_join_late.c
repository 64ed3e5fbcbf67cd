// Team 0 starts only when another ends, as on a GPU that is full.
#define FIRST_IS_LATE true
#include "roll_join.h"
