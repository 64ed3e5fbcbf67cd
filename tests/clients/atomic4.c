#define WORDS 1
#include "atomic.h"
