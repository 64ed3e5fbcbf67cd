// mistakes.h in HIP. The argument is the mistake.
#include "user_kernel.h"

#include "../../hip/all.h"

#include "mistakes.h"

#define DEFINE_KERNEL(name)                                                                        \
    __global__ void kernel_##name(mistake_state *state) {                                          \
        __shared__ ts_scratch scratch;                                                             \
        name(ts_team_here(&scratch), state);                                                       \
    }
DEFINE_KERNEL(right_use)
MISTAKES(DEFINE_KERNEL)

int main(int argc, char **argv) {
#define KERNEL(name) kernel_##name,
    static void (*const kernels[])(mistake_state *) = {MISTAKES(KERNEL)};
    static mistake_state found;
    const int mistake = mistake_named(argv[argc - 1]);
    if (mistake == NO_SUCH_MISTAKE) {
        return 2;
    }
    const int status =
        run_on_gpu(&found, [](mistake_state *state) { kernel_right_use<<<1, LANES>>>(state); });
    if (status != 0) {
        return status;
    }
    report_right_use();
    return run_on_gpu(&found, [=](mistake_state *state) {
        kernels[mistake]<<<mistake == mistake_too_many_teams ? int{CROWD} : int{TEAMS}, LANES>>>(
            state);
    });
}
