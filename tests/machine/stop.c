// A stop, which must halt its wave on RDNA 3, where a trap alone does nothing.
#include "../../common/library/isa/stop.h"

void stop(void) {
    tsi_stop("");
}
