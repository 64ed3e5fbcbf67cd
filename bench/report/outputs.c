#include "outputs.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "draft.h"

static const char *const option_names[TS_FORMATS] = {"--json", "--csv", "--html"};

// A file that does not exist yet is made for the moment. Only then can the system say whether two
// spellings name it, through links or on a disk that ignores case.
typedef struct {
    struct stat status;
    bool is_made;
} probe;

static bool is_same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool is_null_device(const struct stat *file) {
    struct stat null;
    return stat("/dev/null", &null) == 0 && is_same_file(file, &null);
}

// A script may hold a file open only to lock it, and then does not expect us to write there.
static bool is_for_writing(int descriptor) {
    const int flags = fcntl(descriptor, F_GETFL);
    return descriptor <= STDERR_FILENO || (flags & O_ACCMODE) == O_WRONLY || (flags & O_APPEND);
}

// Finds /dev/stdout, /dev/fd/3 or a log's own name among what the caller opened for us.
static bool find_inherited(ts_output *output, const struct stat *file, ts_verdict *verdict) {
    DIR *open_files = opendir("/dev/fd");
    if (open_files == NULL) {
        return ts_reject(
            verdict, TS_REFUSED,
            "cannot tell whether '%s' is an open log, since /dev/fd cannot be read: %s",
            output->path, strerror(errno));
    }
    for (const struct dirent *entry; output->descriptor < 0 && (entry = readdir(open_files));) {
        const int descriptor = (int)strtol(entry->d_name, NULL, 10);
        struct stat held;
        if (descriptor >= STDOUT_FILENO && fstat(descriptor, &held) == 0 &&
            is_same_file(file, &held) && is_for_writing(descriptor)) {
            output->descriptor = descriptor;
        }
    }
    closedir(open_files);
    return true;
}

// False, with errno or the verdict set, if it cannot be written. A pipe is not opened, which would
// end its reader.
static bool locate(ts_output *output, probe *found, ts_verdict *verdict) {
    const char *path = output->path;
    if (strcmp(path, "-") == 0) {
        output->descriptor = STDOUT_FILENO;
        return fstat(STDOUT_FILENO, &found->status) == 0;
    }
    if (stat(path, &found->status) != 0) {
        const int made = open(path, O_WRONLY | O_CREAT, 0666);
        found->is_made = made >= 0;
        if (made < 0 || close(made) != 0 || stat(path, &found->status) != 0) {
            return false;
        }
    }
    if (!found->is_made && !is_null_device(&found->status) &&
        !find_inherited(output, &found->status, verdict)) {
        return false;
    }
    if (output->descriptor >= 0) {
        return true;
    }
    if (S_ISDIR(found->status.st_mode)) {
        errno = EISDIR;
        return false;
    }
    return !S_ISREG(found->status.st_mode)
               ? access(path, W_OK) == 0
               : realpath(path, output->file) != NULL && ts_can_replace(output->file);
}

// Goes by the first character, so that a damaged or newer result file counts too.
static bool holds_json(const char *path) {
    static const char skipped[] = " \t\r\n\xEF\xBB\xBF\xFF\xFE"; // with byte-order marks and NUL
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return false;
    }
    int first = 0;
    while (first != EOF && memchr(skipped, first, sizeof skipped) != NULL) {
        first = fgetc(file);
    }
    fclose(file);
    return first == '{';
}

static bool spares_inputs(const char *path, const struct stat *file, const char *const *inputs,
                          size_t count, ts_verdict *verdict) {
    for (size_t i = 0; S_ISREG(file->st_mode) && i < count; i++) {
        struct stat input;
        if (stat(inputs[i], &input) == 0 && is_same_file(file, &input)) {
            return ts_reject(verdict, TS_REFUSED,
                             "'%s' would replace '%s', which is an input; name another file", path,
                             inputs[i]);
        }
    }
    return true;
}

static bool spares_results(const ts_outputs *outputs, const probe *probes, size_t format,
                           ts_verdict *verdict) {
    const ts_output *output = &outputs->formats[format];
    const struct stat *file = &probes[format].status;
    for (size_t earlier = 0; earlier < format && !is_null_device(file); earlier++) {
        const char *other = outputs->formats[earlier].path;
        if (other != NULL && is_same_file(&probes[earlier].status, file)) {
            return ts_reject(verdict, TS_REFUSED,
                             "%s '%s' and %s '%s' are one file; give each a file of its own",
                             option_names[earlier], other, option_names[format], output->path);
        }
    }
    return format == TS_JSON || !holds_json(output->file) ||
           ts_reject(verdict, TS_REFUSED,
                     "%s would replace the JSON in '%s'; after it, name the file to write",
                     option_names[format], output->path);
}

static bool reject_path(const ts_output *output, ts_status status, ts_verdict *verdict) {
    return ts_reject(verdict, status, "cannot write '%s': %s", output->path, strerror(errno));
}

bool ts_plan_outputs(const char *const paths[TS_FORMATS], const char *const *inputs,
                     size_t input_count, ts_outputs *outputs, ts_verdict *verdict) {
    probe probes[TS_FORMATS] = {0};
    bool usable = true;
    *outputs = (ts_outputs){.terminal = stdout};
    for (size_t format = 0; usable && format < TS_FORMATS; format++) {
        ts_output *output = &outputs->formats[format];
        *output = (ts_output){.path = paths[format], .descriptor = -1};
        usable = output->path == NULL || ((locate(output, &probes[format], verdict) ||
                                           reject_path(output, TS_REFUSED, verdict)) &&
                                          spares_inputs(output->path, &probes[format].status,
                                                        inputs, input_count, verdict) &&
                                          spares_results(outputs, probes, format, verdict));
        outputs->terminal = output->descriptor == STDOUT_FILENO ? stderr : outputs->terminal;
    }
    for (size_t format = 0; format < TS_FORMATS; format++) {
        if (probes[format].is_made) {
            unlink(outputs->formats[format].file);
        }
    }
    return usable;
}

static bool write_through(const ts_output *output, ts_writer *writer, const void *content) {
    const int descriptor =
        output->descriptor >= 0 ? dup(output->descriptor) : open(output->path, O_WRONLY);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "w");
    if (file == NULL) {
        return false;
    }
    writer(file, content);
    const bool whole = !ferror(file);
    // A reader such as `head` may have seen enough.
    return (fclose(file) == 0 && whole) || errno == EPIPE;
}

void ts_write_output(const ts_output *output, ts_writer *writer, const void *content,
                     ts_verdict *verdict) {
    if (output->path != NULL && !(*output->file != '\0' ? ts_replace(output->file, writer, content)
                                                        : write_through(output, writer, content))) {
        reject_path(output, TS_FAILED, verdict);
    }
}

static void write_json(FILE *file, const void *content) {
    json_dumpf(((const ts_runs *)content)->summaries->document, file,
               JSON_INDENT(1) | JSON_REAL_PRECISION(9));
    fputc('\n', file);
}

void ts_write_outputs(const ts_outputs *outputs, const ts_runs *runs, ts_verdict *verdict) {
    static ts_writer *const writers[TS_FORMATS] = {write_json, ts_write_csv, ts_write_html};
    bool any_passed = false;
    for (size_t run = 0; run < runs->count; run++) {
        any_passed |= runs->summaries[run].any_passed;
    }
    for (size_t format = 0; format < TS_FORMATS; format++) {
        const ts_output *output = &outputs->formats[format];
        struct stat old;
        if (!any_passed && stat(output->file, &old) == 0 && old.st_size != 0) {
            fprintf(stderr, "teamsync: '%s' is left as it was\n", output->path);
            ts_reject(verdict, TS_REFUSED, "no case passed");
        } else {
            ts_write_output(output, writers[format], runs, verdict);
        }
    }
}
