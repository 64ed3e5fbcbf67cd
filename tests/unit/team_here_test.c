// HIP's ts_team_here, with variables in the place of HIP's own. tests/gpu runs it on a GPU.
#include "unit.h"

static struct {
    uint32_t x, y, z;
} threadIdx, blockIdx, blockDim = {5, 7, 3}, gridDim = {2, 3, 4};

#include "../../common/library/checks/arguments.h"

#undef TSI_ON_GPU
#define TSI_ON_GPU 1
#include "../../hip/team_here.h"

// HIP fills waves with x running fastest, so the first lanes must be those with the lowest x.
static void lanes_and_teams_are_numbered_x_first(void **state) {
    (void)state;
    ts_scratch scratch;
    uint32_t lane = 0;
    for (threadIdx.z = 0; threadIdx.z < blockDim.z; threadIdx.z++) {
        for (threadIdx.y = 0; threadIdx.y < blockDim.y; threadIdx.y++) {
            for (threadIdx.x = 0; threadIdx.x < blockDim.x; threadIdx.x++) {
                assert_int_equal(ts_team_here(&scratch).lane, lane++);
            }
        }
    }
    blockIdx.x = 1;
    blockIdx.y = 2;
    blockIdx.z = 2;
    const ts_team team = ts_team_here(&scratch);
    assert_int_equal(team.size, lane);
    assert_int_equal(team.id, 17);
    assert_int_equal(team.count, 24);
    assert_ptr_equal(team.scratch, &scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(lanes_and_teams_are_numbered_x_first)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
