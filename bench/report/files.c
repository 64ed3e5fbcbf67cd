#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats.h"

typedef struct {
    char target[PATH_MAX];
    char draft[PATH_MAX +
               16]; // empty if the target is a device or a pipe, which is written directly
} destination;

static FILE *open_draft(const char *path, destination *where) {
    struct stat existing;
    const bool exists = stat(path, &existing) == 0;
    where->draft[0] = '\0';
    if (exists && !S_ISREG(existing.st_mode)) {
        return fopen(path, "w");
    }
    if (*path == '\0' ||
        (exists && (access(path, W_OK) != 0 || realpath(path, where->target) == NULL))) {
        return NULL;
    }
    if (!exists) {
        snprintf(where->target, sizeof where->target, "%s", path);
    }
    snprintf(where->draft, sizeof where->draft, "%s.XXXXXX", where->target);
    const int descriptor = mkstemp(where->draft);
    if (descriptor < 0) {
        return NULL;
    }
    const mode_t mask = umask(0);
    umask(mask);
    fchmod(descriptor, exists ? existing.st_mode & 0777 : 0666 & ~mask);
    return fdopen(descriptor, "w");
}

bool ts_check_outputs(const char *const paths[TS_FORMATS], ts_verdict *verdict) {
    for (size_t format = 0; format < TS_FORMATS; format++) {
        const char *path = paths[format];
        struct stat existing;
        // Opening a pipe twice would end its reader.
        if (path == NULL || (stat(path, &existing) == 0 && S_ISFIFO(existing.st_mode))) {
            continue;
        }
        for (size_t earlier = 0; earlier < format; earlier++) {
            if (paths[earlier] != NULL && strcmp(paths[earlier], path) == 0) {
                return ts_reject(verdict, TS_REFUSED,
                                 "'%s' is given for two formats; give each a file of its own",
                                 path);
            }
        }
        destination where;
        FILE *file = open_draft(path, &where);
        if (file == NULL) {
            return ts_reject(verdict, TS_REFUSED, "cannot write '%s': %s", path, strerror(errno));
        }
        fclose(file);
        unlink(where.draft);
    }
    return true;
}

bool ts_write_file(const char *path, ts_writer *writer, const void *content, ts_verdict *verdict) {
    destination where;
    FILE *file = open_draft(path, &where);
    if (file == NULL) {
        return ts_reject(verdict, TS_FAILED, "cannot write '%s': %s", path, strerror(errno));
    }
    const bool is_draft = where.draft[0] != '\0';
    writer(file, content);
    bool whole = fflush(file) == 0 && !ferror(file) && (!is_draft || fsync(fileno(file)) == 0);
    whole = fclose(file) == 0 && whole && (!is_draft || rename(where.draft, where.target) == 0);
    if (!whole) {
        ts_reject(verdict, TS_FAILED, "cannot write '%s': %s", path, strerror(errno));
        unlink(where.draft);
    }
    return whole;
}

static void write_json(FILE *file, const void *content) {
    json_dumpf(((const ts_runs *)content)->summaries->document, file,
               JSON_INDENT(1) | JSON_REAL_PRECISION(9));
    fputc('\n', file);
}

void ts_write_outputs(const char *const paths[TS_FORMATS], const ts_runs *runs,
                      ts_verdict *verdict) {
    static ts_writer *const writers[TS_FORMATS] = {write_json, ts_write_csv, ts_write_html};
    for (size_t format = 0; format < TS_FORMATS; format++) {
        if (paths[format] != NULL) {
            ts_write_file(paths[format], writers[format], runs, verdict);
        }
    }
}
