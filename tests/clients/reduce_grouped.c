// A group of four teams, in which a lane collects two mailboxes, and a group of one.
#if !defined(TEAMS)
#define TEAMS 5
#endif
#define FEW_PARTS 1
#include "reduce.h"
