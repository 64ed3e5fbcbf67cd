// teamsync-hip, teamsync-omp and teamsync-ompx.
#include <stdlib.h>
#include <string.h>

#include "commands.h"

int main(int argc, char **argv) {
    if (argc == 3 && strcmp(argv[1], "--serve") == 0) {
        return ts_serve((int)strtol(argv[2], NULL, 10));
    }
    return ts_heterosync_command(argc, argv);
}
