// The scratch holds 16 of the largest values, so these lanes take three turns at it.
#define TEAMS 2
#define LANES 33
#define ROUNDS 2
#define WIDEST 8
#include "reduce.h"
