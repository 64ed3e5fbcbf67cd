#define WORDS 2
#include "atomic.h"
