// Reads a result file, also as an editor or a shell has saved it again.
#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "memory.h"
#include "read.h"

// Ends with a NUL. NULL, with errno set, if it cannot be read.
static char *read_whole(const char *path, size_t *size) {
    const size_t most_bytes = (size_t)1 << 30;
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return NULL;
    }
    char *bytes = NULL;
    size_t room = 0;
    for (*size = 0; *size == room && room < most_bytes;) {
        room = room == 0 ? 1 << 16 : 2 * room;
        bytes = ts_reallocate(bytes, room + 1);
        *size += fread(bytes + *size, 1, room - *size, file);
    }
    bytes[*size] = '\0';
    const int error = ferror(file) ? errno : *size == room ? EFBIG : 0;
    fclose(file);
    if (error != 0) {
        free(bytes);
        errno = error;
        return NULL;
    }
    return bytes;
}

// Takes over `bytes`. Text that cannot be converted is cut short, which the parser then reports.
static char *from_utf16(char *bytes, size_t *size) {
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    char *text = NULL;
    if ((intptr_t)converter != -1) {
        size_t room = 2 * *size;
        char *from = bytes;
        char *end = text = ts_allocate(room + 1, 1);
        iconv(converter, &from, size, &end, &room);
        iconv_close(converter);
        *size = (size_t)(end - text);
    }
    free(bytes);
    return text;
}

bool ts_load_summary(const char *path, ts_summary *summary, ts_verdict *verdict) {
    *summary = (ts_summary){0};
    size_t size = 0;
    char *bytes = read_whole(path, &size);
    if (bytes != NULL &&
        (strncmp(bytes, "\xFF\xFE", 2) == 0 || strncmp(bytes, "\xFE\xFF", 2) == 0)) {
        bytes = from_utf16(bytes, &size);
    }
    if (bytes == NULL) {
        return ts_reject(verdict, TS_REFUSED, "cannot read '%s': %s", path, strerror(errno));
    }
    json_error_t error;
    const size_t mark = strncmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    json_t *document = json_loadb(bytes + mark, size - mark,
                                  JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &error);
    free(bytes);
    if (document == NULL) {
        return ts_reject(verdict, TS_REFUSED, "%s is not valid JSON: line %d: %s", path, error.line,
                         error.text);
    }
    return ts_summarize(document, path, summary, verdict);
}
