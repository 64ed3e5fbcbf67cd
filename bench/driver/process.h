// Finds a backend's program and starts it.
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <sys/types.h>

// False unless teamsync-NAME stands beside this program's real file.
bool ts_find_backend(const char *name, char program[PATH_MAX]);

// Runs `program --serve device` under the shell command `launcher`, which may be empty, on the
// given standard input and output. Returns 0 or an errno.
int ts_spawn_backend(const char *launcher, const char *program, int device, int input, int output,
                     pid_t *pid);
