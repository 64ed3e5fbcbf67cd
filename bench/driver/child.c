#include "child.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

// A launcher may wait for a scheduler before the backend starts, or write a profile after it ends.
static const double launcher_patience_s = 300;

static volatile sig_atomic_t interrupt;

static void remember_signal(int number) {
    interrupt = number;
}

void ts_catch_interrupts(void) {
    const struct sigaction action = {.sa_handler = remember_signal, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

int ts_interrupting_signal(void) {
    return interrupt;
}

// Finds this program as the shell did, and looks beside the real file.
static bool find_program(const ts_options *options, const char *name, char path[PATH_MAX]) {
    const char *self = options->argv[0];
    const char *search_path = getenv("PATH");
    const char *folders = strchr(self, '/') != NULL || search_path == NULL ? "" : search_path;
    for (;; folders++) {
        const int length = (int)strcspn(folders, ":");
        char candidate[PATH_MAX];
        char real[PATH_MAX];
        snprintf(candidate, sizeof candidate, "%.*s%s%s", length, folders, length != 0 ? "/" : "",
                 self);
        if (access(candidate, X_OK) == 0 && realpath(candidate, real) != NULL) {
            *strrchr(real, '/') = '\0';
            return snprintf(path, PATH_MAX, "%s/teamsync-%s", real, name) < PATH_MAX &&
                   access(path, X_OK) == 0;
        }
        folders += length;
        if (*folders == '\0') {
            return false;
        }
    }
}

bool ts_backend_is_built(const ts_options *options, const char *name) {
    char path[PATH_MAX];
    return find_program(options, name, path);
}

// The launcher is a shell command. Our own words reach the shell as arguments, never as code.
static void become_backend(const ts_child *child, const char *program, int input, int output) {
    const size_t size = strlen(child->options->launcher) + 32;
    char *command = malloc(size);
    char device[16];
    snprintf(device, sizeof device, "%d", child->device);
    setsid(); // a group of its own, to be killed whole, and out of reach of the terminal's signals
    // The backends share one GPU. Without this, srun would hold each back until the last had ended.
    setenv("SLURM_OVERLAP", "1", 0);
    dup2(input, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    if (command != NULL) {
        snprintf(command, size, "%s \"$@\"",
                 *child->options->launcher != '\0' ? child->options->launcher : "exec");
        execl("/bin/sh", "sh", "-c", command, "sh", program, "--serve", device, (char *)NULL);
    }
    _exit(127);
}

static bool open_pipe(int ends[2]) {
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

typedef enum { UNTIL_INTERRUPTED, THROUGH_INTERRUPTS } wait_mode;

// Meanwhile passes on what a launcher prints as it ends, such as a profile.
static bool has_exited(const ts_child *child, double patience_s, wait_mode mode, int *status) {
    const bool interruptible = mode == UNTIL_INTERRUPTED;
    const uint64_t deadline = ts_now_ns() + (uint64_t)(patience_s * 1e9);
    struct pollfd replies = {.fd = child->replies, .events = POLLIN};
    for (bool exited = false; ts_now_ns() <= deadline && !(interruptible && interrupt != 0);) {
        exited = exited || waitpid(child->pid, status, WNOHANG) != 0;
        char text[4096];
        const bool is_ready = poll(&replies, 1, exited ? 0 : 2) > 0;
        const ssize_t bytes = is_ready ? read(replies.fd, text, sizeof text) : 0;
        if (bytes <= 0 && exited) {
            return true;
        }
        if (bytes > 0 && text[0] != TS_WIRE_MARK[0]) {
            fwrite(text, 1, (size_t)bytes, stderr);
        }
        replies.fd = is_ready && bytes <= 0 ? -1 : replies.fd;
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

// Returns false at the end of the stream.
static bool read_more(ts_child *child) {
    const size_t chunk = 1 << 16;
    char *grown = realloc(child->pending, child->pending_bytes + chunk);
    if (grown == NULL) {
        return false;
    }
    child->pending = grown;
    const ssize_t bytes = read(child->replies, grown + child->pending_bytes, chunk);
    child->pending_bytes += bytes > 0 ? (size_t)bytes : 0;
    return bytes > 0;
}

// Passes on what a launcher or runtime printed. Returns true once it has met a marked line.
static bool take_message(ts_child *child, void *message, size_t bytes, bool *valid) {
    for (char *end; child->pending_bytes != 0 &&
                    (end = memchr(child->pending, '\n', child->pending_bytes)) != NULL;) {
        *end = '\0';
        const char *mark = strstr(child->pending, TS_WIRE_MARK);
        if (mark != NULL) {
            *valid = ts_wire_decode(mark + strlen(TS_WIRE_MARK), message, bytes);
        } else {
            fprintf(stderr, "%s\n", child->pending);
        }
        child->pending_bytes -= (size_t)(end + 1 - child->pending);
        memmove(child->pending, end + 1, child->pending_bytes);
        if (mark != NULL) {
            return true;
        }
    }
    return false;
}

bool ts_receive_from_child(ts_child *child, void *message, size_t bytes, double timeout_s,
                           ts_verdict *verdict) {
    const uint64_t deadline = ts_now_ns() + (uint64_t)(timeout_s * 1e9);
    bool valid = false;
    while (!take_message(child, message, bytes, &valid)) {
        const uint64_t now = ts_now_ns();
        if (interrupt != 0 || now >= deadline) {
            end_child(child, 0);
            return interrupt != 0
                       ? ts_reject(verdict, TS_FAILED, "interrupted")
                       : ts_reject(verdict, TS_FAILED,
                                   "timed out: killed after %g s (see --timeout)", timeout_s);
        }
        struct pollfd replies = {.fd = child->replies, .events = POLLIN};
        if (poll(&replies, 1, deadline - now < 100000000 ? 1 : 100) > 0 && !read_more(child)) {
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

bool ts_spawn_child(ts_child *child) {
    ts_verdict *verdict = &child->greeting.verdict;
    *verdict = (ts_verdict){TS_PASSED, ""};
    char program[PATH_MAX];
    int input[2];
    int output[2];
    if (!find_program(child->options, child->name, program)) {
        return ts_reject(verdict, TS_REFUSED, "teamsync-%s was not built; CMake's summary says why",
                         child->name);
    }
    fflush(NULL);
    child->pid = open_pipe(input) && open_pipe(output) ? fork() : -1;
    if (child->pid < 0) {
        child->pid = 0;
        return ts_reject(verdict, TS_FAILED, "cannot start teamsync-%s: %s", child->name,
                         strerror(errno));
    }
    if (child->pid == 0) {
        become_backend(child, program, input[0], output[1]);
    }
    close(input[0]);
    close(output[1]);
    child->requests = fdopen(input[1], "w");
    child->replies = output[0];
    return true;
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
    if (status != 0 && interrupt == 0) {
        ts_reject(&child->greeting.verdict, TS_FAILED,
                  "teamsync-%s or its launcher ended badly, with status %d", child->name,
                  WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
    }
}
