// Reads a result file, also as an editor or a shell has saved it again.
#include <errno.h>
#include <iconv.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "summary.h"

// Returns 0 or an errno.
static int copy_stream(FILE *from, FILE *to) {
    const long most_bytes = 1L << 30;
    char chunk[1 << 14];
    for (size_t count = sizeof chunk; count == sizeof chunk;) {
        count = fread(chunk, 1, sizeof chunk, from);
        if (ferror(from) || fwrite(chunk, 1, count, to) != count) {
            return errno;
        }
        if (ftell(to) > most_bytes) {
            return EFBIG;
        }
    }
    return 0;
}

// NULL, with errno set, if it cannot be read.
static char *read_whole(const char *path, size_t *size) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return NULL;
    }
    char *bytes = NULL;
    FILE *copy = open_memstream(&bytes, size);
    int error = ENOMEM;
    if (copy != NULL) {
        error = copy_stream(file, copy);
        fclose(copy);
    }
    fclose(file);
    if (error != 0) {
        free(bytes);
        errno = error;
        return NULL;
    }
    return bytes;
}

// Text that cannot be converted is cut short, which the parser then reports.
static json_t *parse_utf16(char *bytes, size_t size, json_error_t *error) {
    size_t room = 2 * size;
    char *text = malloc(room);
    char *end = text;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    iconv(converter, &bytes, &size, &end, &room);
    iconv_close(converter);
    json_t *document = json_loadb(text, (size_t)(end - text), JSON_REJECT_DUPLICATES, error);
    free(text);
    return document;
}

// Some tools write every number with a point. The counts must be integers again.
static json_t *with_whole_numbers(json_t *value) {
    const double real = json_real_value(value);
    if (json_is_real(value) && fabs(real) < 1e15 && real == trunc(real)) {
        return json_integer((json_int_t)real);
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        json_array_set_new(value, i, with_whole_numbers(json_array_get(value, i)));
    }
    for (void *at = json_object_iter(value); at != NULL; at = json_object_iter_next(value, at)) {
        json_object_iter_set_new(value, at, with_whole_numbers(json_object_iter_value(at)));
    }
    return json_incref(value);
}

bool ts_load_summary(const char *path, ts_summary *summary, ts_verdict *verdict) {
    *summary = (ts_summary){0};
    size_t size = 0;
    char *bytes = read_whole(path, &size);
    if (bytes == NULL) {
        return ts_reject(verdict, TS_REFUSED, "cannot read '%s': %s", path, strerror(errno));
    }
    json_error_t error;
    const size_t mark = strncmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    const bool is_utf16 = strncmp(bytes, "\xFF\xFE", 2) == 0 || strncmp(bytes, "\xFE\xFF", 2) == 0;
    json_t *document = is_utf16
                           ? parse_utf16(bytes, size, &error)
                           : json_loadb(bytes + mark, size - mark, JSON_REJECT_DUPLICATES, &error);
    free(bytes);
    if (document == NULL) {
        return ts_reject(verdict, TS_REFUSED, "%s is not valid JSON: line %d: %s", path, error.line,
                         error.text);
    }
    json_decref(with_whole_numbers(document));
    return ts_summarize(document, path, summary, verdict);
}
