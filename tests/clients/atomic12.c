#define WORDS 3
#include "atomic.h"
