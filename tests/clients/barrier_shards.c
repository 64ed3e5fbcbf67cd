#define SHAPE TSI_SHAPE_SHARDS
#include "barrier.h"
