#define CLAIMED_TEAMS 5 // enough for writers to queue first
#include "semaphore.h"
