// This file is not instrumented, so that asking about a site neither orders nor preempts a thread.
#include "sites.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char weak_kind[16], weak_file[128];
static int weak_line;
static bool lists_sites;

__attribute__((constructor)) static void read_environment(void) {
    const char *site = getenv("WEAKEN");
    if (site != NULL) {
        sscanf(site, "%15[a-z]:%d:%127s", weak_kind, &weak_line, weak_file);
    }
    lists_sites = getenv("LIST_SITES") != NULL;
}

// The compiler's name for a header is the path by which it was included.
static const char *last_folder_and_name(const char *file) {
    const char *start = strrchr(file, '/');
    while (start > file && start[-1] != '/') {
        start--;
    }
    return start;
}

bool site_is_weakened(const char *kind, int line, const char *file) {
    if (lists_sites) {
        printf("%s:%d:%s\n", kind, line, last_folder_and_name(file));
    }
    return (weak_line == 0
                ? *weak_kind != '\0'
                : line == weak_line && strcmp(last_folder_and_name(file), weak_file) == 0) &&
           strcmp(kind, weak_kind) == 0;
}
