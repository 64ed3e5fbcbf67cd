#define SHAPE TSI_SHAPE_FLAT
#include "barrier.h"
