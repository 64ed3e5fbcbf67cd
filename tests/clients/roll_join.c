// All teams could be resident, and the schedule decides which are in time.
#define FIRST_IS_LATE false
#include "roll_join.h"
