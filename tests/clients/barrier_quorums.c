#define SHAPE TSI_SHAPE_QUORUMS
#include "barrier.h"
