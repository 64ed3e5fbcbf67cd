#include "gpu_lock.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "interrupts.h"

// The lock is a folder, which any user can open. It is not under TMPDIR, which differs by user.
void ts_lock_gpu(const ts_device *device) {
    if (*device->identity == '\0') {
        return;
    }
    char path[sizeof device->identity + 32];
    snprintf(path, sizeof path, "/tmp/teamsync-gpu-%s", device->identity);
    for (char *letter = path + strlen("/tmp/"); *letter != '\0'; letter++) {
        *letter = (char)(isalnum((unsigned char)*letter) ? *letter : '-');
    }
    if (mkdir(path, 0555) == 0) {
        chmod(path, 0555); // whatever the umask
    }
    const int lock = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    for (bool said = false; ts_interrupting_signal() == 0; said = true) {
        if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0) {
            return;
        }
        if (errno != EWOULDBLOCK) {
            fprintf(stderr, "warning: another run could share this GPU; cannot lock %s: %s\n", path,
                    strerror(errno));
            return;
        }
        if (!said) {
            fprintf(stderr, "teamsync: waiting for another run on this GPU, which holds %s\n",
                    path);
        }
        poll(NULL, 0, 100);
    }
}
