// Quorums in teams that have fewer lanes than a quorum has words.
#undef LANES
#define LANES 1
#define SHAPE TSI_SHAPE_QUORUMS
#include "barrier.h"
