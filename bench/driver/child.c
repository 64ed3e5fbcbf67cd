#include "child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../deadline.h"
#include "../report/memory.h"
#include "process.h"

// A launcher may wait for a scheduler before the backend starts, or write a profile after it ends.
static const double launcher_patience_s = 300;

bool ts_backend_is_built(const char *name) {
    char program[PATH_MAX];
    return ts_find_backend(name, program);
}

// Returns false at the end of the stream.
static bool read_more(ts_child *child) {
    const size_t chunk = 1 << 16;
    child->pending = ts_reallocate(child->pending, child->pending_bytes + chunk + 1);
    const ssize_t bytes = read(child->replies, child->pending + child->pending_bytes, chunk);
    child->pending_bytes += bytes > 0 ? (size_t)bytes : 0;
    child->pending[child->pending_bytes] = '\0';
    return bytes > 0;
}

// Passes on what a launcher or runtime printed in a line. Returns the digits of the message that
// ends the line, or NULL.
static const char *pass_on(const char *line, const char *end) {
    const char *digits = ts_wire_find(line, (size_t)(end - line));
    const char *text_end = digits == NULL ? end : digits - strlen(TS_WIRE_MARK);
    if (digits == NULL || text_end != line) {
        fwrite(line, 1, (size_t)(text_end - line), stderr);
        fputc('\n', stderr);
    }
    return digits;
}

// Takes whole lines up to the first message, and returns whether there was one. With no place for a
// message, it takes them all.
static bool take_lines(ts_child *child, void *message, size_t bytes, bool *valid) {
    bool found = false;
    size_t taken = 0;
    for (char *end; !found && taken < child->pending_bytes &&
                    (end = memchr(child->pending + taken, '\n', child->pending_bytes - taken));) {
        const char *digits = pass_on(child->pending + taken, end);
        found = digits != NULL && message != NULL;
        if (found) {
            *valid = ts_wire_decode(digits, message, bytes);
        }
        taken = (size_t)(end + 1 - child->pending);
    }
    if (taken != 0) {
        child->pending_bytes -= taken;
        memmove(child->pending, child->pending + taken, child->pending_bytes + 1);
    }
    return found;
}

typedef enum { UNTIL_INTERRUPTED, THROUGH_INTERRUPTS } wait_mode;

// Meanwhile passes on what a launcher prints as it ends, such as a profile.
static bool has_exited(ts_child *child, double patience_s, wait_mode mode, int *status) {
    const bool interruptible = mode == UNTIL_INTERRUPTED;
    ts_deadline deadline = ts_deadline_after(patience_s, ts_now_ns());
    struct pollfd replies = {.fd = child->replies, .events = POLLIN};
    bool exited = false;
    while (ts_ns_left(&deadline, ts_now_ns()) != 0 &&
           !(interruptible && ts_interrupting_signal() != 0)) {
        exited = exited || waitpid(child->pid, status, WNOHANG) != 0;
        const bool is_ready = poll(&replies, 1, exited ? 0 : 2) > 0;
        const bool has_more = is_ready && read_more(child);
        take_lines(child, NULL, 0, NULL);
        if (!has_more && exited) {
            return true;
        }
        replies.fd = is_ready && !has_more ? -1 : replies.fd;
    }
    return false;
}

// Closing its input asks the backend to leave. Returns its wait status.
static int end_child(ts_child *child, double patience_s) {
    int status = 0;
    fclose(child->requests);
    if (!has_exited(child, patience_s, UNTIL_INTERRUPTED, &status)) {
        kill(-child->pid, SIGTERM);
        if (!has_exited(child, 1, THROUGH_INTERRUPTS, &status)) {
            kill(-child->pid, SIGKILL);
            has_exited(child, 10, THROUGH_INTERRUPTS, &status);
        }
    }
    kill(-child->pid, SIGKILL); // whatever the launcher left behind
    close(child->replies);
    if (child->pending_bytes != 0) {
        pass_on(child->pending, child->pending + child->pending_bytes);
    }
    free(child->pending);
    child->pending = NULL;
    child->pending_bytes = 0;
    child->pid = 0;
    return status;
}

static bool report_death(ts_child *child, ts_verdict *verdict) {
    const int status = end_child(child, 2);
    return WIFSIGNALED(status)
               ? ts_reject(verdict, TS_FAILED, "teamsync-%s crashed: %s", child->name,
                           strsignal(WTERMSIG(status)))
               : ts_reject(verdict, TS_FAILED, "teamsync-%s or its launcher ended with status %d",
                           child->name, WEXITSTATUS(status));
}

bool ts_receive_from_child(ts_child *child, void *message, size_t bytes, double timeout_s,
                           ts_verdict *verdict) {
    ts_deadline deadline = ts_deadline_after(timeout_s, ts_now_ns());
    bool valid = false;
    while (!take_lines(child, message, bytes, &valid)) {
        const uint64_t left_ns = ts_ns_left(&deadline, ts_now_ns());
        if (ts_interrupting_signal() != 0 || left_ns == 0) {
            end_child(child, 0);
            return ts_interrupting_signal() != 0
                       ? ts_reject(verdict, TS_FAILED, "interrupted")
                       : ts_reject(verdict, TS_FAILED,
                                   "timed out: killed after %g s (see --timeout)", timeout_s);
        }
        struct pollfd replies = {.fd = child->replies, .events = POLLIN};
        if (poll(&replies, 1, left_ns < 100000000 ? 1 : 100) > 0 && !read_more(child)) {
            return report_death(child, verdict);
        }
    }
    if (!valid) {
        end_child(child, 0);
        return ts_reject(verdict, TS_FAILED,
                         "teamsync-%s sent a message of another version; rebuild it", child->name);
    }
    return true;
}

static bool open_pipe(int ends[2]) {
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

bool ts_spawn_child(ts_child *child) {
    ts_verdict *verdict = &child->greeting.verdict;
    *verdict = (ts_verdict){TS_PASSED, ""};
    char program[PATH_MAX];
    if (!ts_find_backend(child->name, program)) {
        return ts_reject(verdict, TS_REFUSED, "teamsync-%s was not built; CMake's summary says why",
                         child->name);
    }
    int input[2] = {-1, -1};
    int output[2] = {-1, -1};
    child->requests = open_pipe(input) && open_pipe(output) ? fdopen(input[1], "w") : NULL;
    child->replies = output[0];
    const int error = child->requests == NULL
                          ? errno
                          : ts_spawn_backend(child->options->launcher, program, child->device,
                                             input[0], output[1], &child->pid);
    close(input[0]);
    close(output[1]);
    if (error == 0) {
        return true;
    }
    child->pid = 0;
    (void)(child->requests != NULL ? fclose(child->requests) : close(input[1]));
    close(child->replies);
    return ts_reject(verdict, TS_FAILED, "cannot start teamsync-%s: %s", child->name,
                     strerror(error));
}

bool ts_greet_child(ts_child *child) {
    ts_verdict *verdict = &child->greeting.verdict;
    const double timeout_s = child->options->timeout_s > launcher_patience_s
                                 ? child->options->timeout_s
                                 : launcher_patience_s;
    ts_greeting greeting;
    if (child->pid == 0 ||
        !ts_receive_from_child(child, &greeting, sizeof greeting, timeout_s, verdict)) {
        return false;
    }
    child->greeting = greeting;
    if (strcmp(greeting.version, TS_VERSION) != 0) {
        ts_reject(verdict, TS_REFUSED, "teamsync-%s is of another version; rebuild it",
                  child->name);
    }
    if (verdict->status != TS_PASSED) {
        ts_stop_child(child);
    }
    return verdict->status == TS_PASSED;
}

ts_result ts_ask_child(ts_child *child, const ts_case *asked) {
    ts_result result = {.verdict = {TS_PASSED, ""}};
    if (child->pid == 0 && !(ts_spawn_child(child) && ts_greet_child(child))) {
        ts_reject(&result.verdict, TS_FAILED, "restart failed: %s", child->greeting.verdict.reason);
    } else if (!ts_wire_send(child->requests, asked, sizeof *asked)) {
        report_death(child, &result.verdict);
    } else if (ts_receive_from_child(child, &result, sizeof result, child->options->timeout_s,
                                     &result.verdict) &&
               result.verdict.status == TS_FAILED) {
        ts_stop_child(child); // its runtime may be left in an error state
    }
    return result;
}

void ts_stop_child(ts_child *child) {
    if (child->pid == 0) {
        return;
    }
    const int status = end_child(child, launcher_patience_s);
    // A sanitizer or profiler in front may report its findings only now.
    if (status != 0 && ts_interrupting_signal() == 0) {
        ts_reject(&child->greeting.verdict, TS_FAILED,
                  "teamsync-%s or its launcher ended badly, with status %d", child->name,
                  WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
    }
}
