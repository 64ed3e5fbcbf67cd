// Every team reads every team's part.
#include "reduce.h"
