#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#include "../wire.h"
#include "commands.h"
#include "run.h"

static atomic_bool busy;

// If `teamsync` dies while a kernel hangs, nothing else would free the GPU.
static void *exit_when_orphaned(void *unused) {
    struct pollfd input = {.fd = STDIN_FILENO};
    while (poll(&input, 1, -1) < 0) {
    }
    for (;;) {
        if (atomic_load(&busy)) {
            _exit(TS_FAILED);
        }
        sleep(1);
    }
    return unused;
}

// An OpenMP runtime may start fewer threads than it was asked for, and only a launch shows that.
static void find_most_threads(ts_session *session) {
    const ts_case widest = {
        .benchmark = "noSync", .teams = 1, .threads = TS_MOST_THREADS, .iters = 1, .cus = 1};
    ts_run run;
    ts_sample_case(session, &widest, &run);
    if (run.result.verdict.status == TS_REFUSED && run.result.lanes != 0) {
        session->most_threads = run.result.lanes;
    }
}

static bool greet(int device, ts_session *session) {
    static ts_greeting greeting = {.version = TS_VERSION};
    if (ts_open_session(device, session, &greeting.verdict)) {
        snprintf(greeting.compiler, sizeof greeting.compiler, "%s", session->launcher->compiler);
        snprintf(greeting.flags, sizeof greeting.flags, "%s", session->launcher->flags);
        greeting.device = session->device;
        if (session->device.is_gpu) {
            find_most_threads(session);
        }
        greeting.most_threads = session->most_threads;
        for (int kernel = 0; kernel < TS_KERNEL_COUNT; kernel++) {
            greeting.has[kernel] = session->launcher->has((ts_kernel)kernel);
        }
    }
    return ts_wire_send(stdout, &greeting, sizeof greeting) && greeting.verdict.status == TS_PASSED;
}

static bool receive(ts_case *asked) {
    char line[sizeof TS_WIRE_MARK + 2 * sizeof *asked + 2];
    return fgets(line, sizeof line, stdin) != NULL &&
           strncmp(line, TS_WIRE_MARK, strlen(TS_WIRE_MARK)) == 0 &&
           ts_wire_decode(line + strlen(TS_WIRE_MARK), asked, sizeof *asked) &&
           ts_find_row(asked->benchmark) != NULL;
}

int ts_serve(int device) {
    ts_session session;
    pthread_t watchdog;
    if (!greet(device, &session) ||
        pthread_create(&watchdog, NULL, exit_when_orphaned, NULL) != 0) {
        return TS_REFUSED;
    }
    pthread_detach(watchdog);
    ts_case asked;
    while (receive(&asked)) {
        ts_run run;
        atomic_store(&busy, true);
        ts_sample_case(&session, &asked, &run);
        atomic_store(&busy, false);
        ts_wire_send(stdout, &run.result, sizeof run.result);
        if ((asked.flags & TS_TRACE) && run.result.verdict.status == TS_PASSED) {
            ts_wire_send(stdout, run.trial.job.trace, run.layout.bytes[TS_TIMES]);
        }
    }
    ts_close_session(&session);
    return TS_PASSED;
}
