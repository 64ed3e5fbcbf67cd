#include "draft.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static char draft[PATH_MAX + 8]; // empty while there is none

static void remove_draft(void) {
    const int error = errno;
    unlink(draft);
    draft[0] = '\0';
    errno = error;
}

static int open_draft(const char *path) {
    static bool is_registered;
    is_registered = is_registered || atexit(remove_draft) == 0; // for when memory runs out
    snprintf(draft, sizeof draft, "%s.XXXXXX", path);
    return mkstemp(draft);
}

bool ts_can_replace(const char *path) {
    const int descriptor = access(path, W_OK) == 0 ? open_draft(path) : -1;
    const bool opened = descriptor >= 0 && close(descriptor) == 0;
    remove_draft();
    return opened;
}

static mode_t mode_for(const char *path) {
    const mode_t mask = umask(0);
    umask(mask);
    struct stat old;
    return stat(path, &old) == 0 ? old.st_mode & 0777 : 0666 & ~mask;
}

static bool write_draft(const char *path, ts_writer *writer, const void *content) {
    const int descriptor = open_draft(path);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "w");
    if (file == NULL) {
        return false;
    }
    fchmod(descriptor, mode_for(path));
    writer(file, content);
    const bool whole = fflush(file) == 0 && !ferror(file) && fsync(descriptor) == 0;
    return fclose(file) == 0 && whole;
}

// Ctrl-C waits until the draft is gone.
bool ts_replace(const char *path, ts_writer *writer, const void *content) {
    sigset_t held;
    sigset_t before;
    sigemptyset(&held);
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGTERM);
    sigaddset(&held, SIGHUP);
    sigprocmask(SIG_BLOCK, &held, &before);
    const bool replaced = write_draft(path, writer, content) && rename(draft, path) == 0;
    remove_draft();
    sigprocmask(SIG_SETMASK, &before, NULL);
    return replaced;
}
