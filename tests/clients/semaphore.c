#define CLAIMED_TEAMS TEAMS
#include "semaphore.h"
