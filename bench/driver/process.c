#include "process.h"

#include <errno.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../report/memory.h"

#if defined(__APPLE__)
#include <mach-o/dyld.h>

extern char **environ;
#endif

static bool find_own_folder(char folder[PATH_MAX]) {
    char self[PATH_MAX] = "/proc/self/exe";
#if defined(__APPLE__)
    _NSGetExecutablePath(self, &(uint32_t){sizeof self});
#endif
    if (realpath(self, folder) == NULL) {
        return false;
    }
    *strrchr(folder, '/') = '\0';
    return true;
}

bool ts_find_backend(const char *name, char program[PATH_MAX]) {
    // Found once, since a rebuild may replace our own file during a sweep.
    static char folder[PATH_MAX];
    static bool is_found;
    is_found = is_found || find_own_folder(folder);
    return is_found && snprintf(program, PATH_MAX, "%s/teamsync-%s", folder, name) < PATH_MAX &&
           access(program, X_OK) == 0;
}

static int spawn_shell(char *const *argv, int input, int output, pid_t *pid) {
    posix_spawn_file_actions_t streams;
    posix_spawnattr_t attributes;
    int error = posix_spawn_file_actions_init(&streams);
    if (error != 0) {
        return error;
    }
    error = posix_spawnattr_init(&attributes);
    if (error == 0) {
        // A session of its own, to be killed whole, and out of reach of the terminal's signals.
        error = posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
        error = error ? error : posix_spawn_file_actions_adddup2(&streams, input, STDIN_FILENO);
        error = error ? error : posix_spawn_file_actions_adddup2(&streams, output, STDOUT_FILENO);
        error = error ? error : posix_spawn(pid, "/bin/sh", &streams, &attributes, argv, environ);
        posix_spawnattr_destroy(&attributes);
    }
    posix_spawn_file_actions_destroy(&streams);
    return error;
}

// Our own words reach the shell as arguments, never as code.
int ts_spawn_backend(const char *launcher, const char *program, int device, int input, int output,
                     pid_t *pid) {
    const size_t size = strlen(launcher) + 32;
    char *command = ts_allocate(size, 1);
    char number[16];
    snprintf(command, size, "%s \"$@\"", *launcher != '\0' ? launcher : "exec");
    snprintf(number, sizeof number, "%d", device);
    char *const argv[] = {"sh", "-c", command, "sh", (char *)program, "--serve", number, NULL};
    // The backends share one GPU. Without this, srun would hold each back until the last had ended.
    const int error =
        setenv("SLURM_OVERLAP", "1", 0) != 0 ? errno : spawn_shell(argv, input, output, pid);
    free(command);
    return error;
}
