#include "unit.h"

#include "../../bench/deadline.h"

static const uint64_t ms = 1000000;

static void it_runs_out_and_stays_so(void **state) {
    (void)state;
    ts_deadline deadline = ts_deadline_after(0.25, 5000 * ms);
    assert_int_equal(ts_ns_left(&deadline, 5100 * ms), 150 * ms);
    assert_int_equal(ts_ns_left(&deadline, 5200 * ms), 50 * ms);
    assert_int_equal(ts_ns_left(&deadline, 5300 * ms), 0);
    assert_int_equal(ts_ns_left(&deadline, 9000 * ms), 0);
}

static void a_suspension_takes_none_of_it(void **state) {
    (void)state;
    ts_deadline deadline = ts_deadline_after(0.25, 0);
    assert_int_equal(ts_ns_left(&deadline, 100 * ms), 150 * ms);
    assert_int_equal(ts_ns_left(&deadline, 60000 * ms), 150 * ms);
    assert_int_equal(ts_ns_left(&deadline, 60100 * ms), 50 * ms);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_runs_out_and_stays_so),
        cmocka_unit_test(a_suspension_takes_none_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
