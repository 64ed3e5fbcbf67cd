// teamsync-hip, teamsync-omp and teamsync-ompx.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "commands.h"
#include "environment.h"

int main(int argc, char **argv) {
#if defined(_OPENMP)
    // The runtime has read them by now, so only a new start is rid of them.
    if (ts_unset_openmp_limits()) {
        execvp(argv[0], argv);
    }
#endif
    if (argc == 3 && strcmp(argv[1], "--serve") == 0) {
        return ts_serve((int)strtol(argv[2], NULL, 10));
    }
    return ts_heterosync_command(argc, argv);
}
