#include "deadline.h"

static const uint64_t longest_poll_ns = 1000000000;

ts_deadline ts_deadline_after(double seconds, uint64_t now_ns) {
    return (ts_deadline){.left_ns = (uint64_t)(seconds * 1e9), .asked_ns = now_ns};
}

uint64_t ts_ns_left(ts_deadline *deadline, uint64_t now_ns) {
    const uint64_t gap = now_ns - deadline->asked_ns;
    deadline->asked_ns = now_ns;
    if (gap <= longest_poll_ns) {
        deadline->left_ns -= gap < deadline->left_ns ? gap : deadline->left_ns;
    }
    return deadline->left_ns;
}
