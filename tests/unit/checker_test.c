// The checker and the runner, against a launcher that plays the device and can misbehave.
#include <stdio.h>
#include <string.h>

#include "../../bench/backend/commands.h"
#include "../../bench/backend/run.h"
#include "../../bench/arguments.h"
#include "unit.h"

typedef enum {
    HONEST,
    IDLE,
    ONE_SHIFT_SHORT,
    OVERRUNS,
    ON_A_GPU,
    FEWER_TEAMS,
    FAULTY_AT_FIRST
} conduct;

static conduct acting;
static unsigned launches;
static ts_case asked = {.benchmark = "spinMutex", .teams = 3, .cus = 4};

// The rotation as HeteroSync lays it out, a cell at a time.
static void shift_serially(const ts_job *job) {
    for (size_t lane = 0; lane < job->threads; lane++) {
        ts_word *cell = job->data + 16 * (lane / 16 * (job->ldst + 1)) + lane % 16;
        ts_word carried = cell[(size_t)16 * job->ldst] + 1;
        for (size_t n = 0; n <= job->ldst; n++) {
            const ts_word displaced = cell[16 * n];
            cell[16 * n] = carried;
            carried = displaced;
        }
    }
}

static bool has_every_kernel(ts_kernel kernel) {
    return kernel != TS_NO_KERNEL;
}

static bool play(ts_kernel kernel, ts_job job, uint32_t count, uint64_t *ns, ts_verdict *verdict) {
    (void)kernel, (void)verdict;
    launches += count;
    *ns = 1000;
    for (uint32_t team = 0; acting != IDLE && job.iters != 0 && team < job.teams; team++) {
        for (uint32_t round = acting == ONE_SHIFT_SHORT && team == 0; round < job.iters; round++) {
            shift_serially(&job);
        }
        job.records[team] =
            (ts_team_record){job.teams - (acting == FEWER_TEAMS), 2, acting == ON_A_GPU};
    }
    job.report->faults[TS_FAULT_RESULT] |= acting == FAULTY_AT_FIRST && launches == 1;
    if (acting == OVERRUNS) {
        job.data[-1] = 0;
    }
    return true;
}

static const ts_launcher player = {has_every_kernel, play, "", "", NULL};
const ts_launcher *const ts_cpu_launcher = &player;

static ts_result run_case(conduct how, uint32_t threads, uint32_t ldst, uint32_t iters,
                          uint32_t passes) {
    asked.threads = threads;
    asked.ldst = ldst;
    asked.iters = iters;
    ts_verdict verdict = {TS_PASSED, ""};
    ts_session session;
    ts_run run;
    acting = how;
    launches = 0;
    assert_true(ts_open_session(TS_DEVICE_CPU, &session, &verdict));
    ts_repeat_case(&session, &asked, passes, &run);
    ts_close_session(&session);
    return run.result;
}

static void expect_refusal(conduct how, ts_status status, const char *reason) {
    const ts_result result = run_case(how, 64, 10, 40, 1);
    assert_int_equal(result.verdict.status, status);
    assert_non_null(strstr(result.verdict.reason, reason));
}

static void closed_form_equals_the_serial_loop(void **state) {
    (void)state;
    for (uint32_t ldst = 0; ldst < 15; ldst++) {
        for (uint32_t iters = 1; iters < 15; iters++) {
            assert_string_equal(run_case(HONEST, 17, ldst, iters, 1).verdict.reason, "");
        }
    }
}

static void heterosync_command_launches_ten_times(void **state) {
    (void)state;
    char *line[] = {"teamsync-hip", "spinMutex", "10", "3", "4", "--device", "cpu"};
    acting = HONEST;
    launches = 0;
    assert_int_equal(ts_heterosync_command(sizeof line / sizeof *line, line), TS_PASSED);
    assert_int_equal(launches, 10);
}

static void digest_follows_the_result(void **state) {
    (void)state;
    assert_int_equal(run_case(HONEST, 64, 10, 4, 2).digest, run_case(HONEST, 64, 10, 8, 1).digest);
    assert_int_not_equal(run_case(HONEST, 64, 10, 4, 1).digest,
                         run_case(HONEST, 64, 10, 5, 1).digest);
}

static void misconduct_is_found(void **state) {
    (void)state;
    expect_refusal(IDLE, TS_FAILED, "never ran");
    expect_refusal(ONE_SHIFT_SHORT, TS_FAILED, "storage[0]");
    expect_refusal(OVERRUNS, TS_FAILED, "outside its buffers");
    expect_refusal(ON_A_GPU, TS_FAILED, "ran on the GPU instead");
    expect_refusal(FEWER_TEAMS, TS_REFUSED, "launched 2 teams");
}

// This family's buffers are prepared again for each launch.
static void a_fault_in_an_early_launch_is_found(void **state) {
    (void)state;
    const ts_case usual = asked;
    asked = (ts_case){.benchmark = "critical", .teams = 3, .cus = 4};
    assert_non_null(strstr(run_case(FAULTY_AT_FIRST, 64, 1, 1, 10).verdict.reason, "wrong result"));
    asked = usual;
}

static void a_wavefronts_peer_launches_no_idle_team(void **state) {
    (void)state;
    ts_case wavefront = {.benchmark = "doacross", .teams = 200, .threads = 8, .iters = 2, .cus = 4};
    ts_trial ours, peer;
    ts_layout layout;
    assert_true(ts_plan_case(&wavefront, 1, &ours, &layout));
    snprintf(wavefront.benchmark, sizeof wavefront.benchmark, "peerDoacrossRelaunch");
    assert_true(ts_plan_case(&wavefront, 1, &peer, &layout));
    assert_int_equal(ours.job.teams, 200);
    assert_int_equal(peer.job.teams, TS_WAVEFRONT_COLUMNS);
    assert_int_equal(peer.plan.operations, ours.plan.operations);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(closed_form_equals_the_serial_loop),
        cmocka_unit_test(heterosync_command_launches_ten_times),
        cmocka_unit_test(digest_follows_the_result),
        cmocka_unit_test(misconduct_is_found),
        cmocka_unit_test(a_fault_in_an_early_launch_is_found),
        cmocka_unit_test(a_wavefronts_peer_launches_no_idle_team),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
