#include "wire.h"

#include <string.h>

static const char digits[] = "0123456789abcdef";

bool ts_wire_send(FILE *stream, const void *message, size_t bytes) {
    fputs(TS_WIRE_MARK, stream);
    for (const unsigned char *byte = message; bytes != 0; bytes--, byte++) {
        fputc(digits[*byte >> 4], stream);
        fputc(digits[*byte & 15], stream);
    }
    fputc('\n', stream);
    return fflush(stream) == 0;
}

const char *ts_wire_find(const char *line, size_t length) {
    const size_t mark = strlen(TS_WIRE_MARK);
    const size_t end = length - (length != 0 && line[length - 1] == '\r');
    size_t start = end;
    while (start != 0 && memchr(digits, line[start - 1], sizeof digits - 1) != NULL) {
        start--;
    }
    return start != end && start >= mark && memcmp(line + start - mark, TS_WIRE_MARK, mark) == 0
               ? line + start
               : NULL;
}

bool ts_wire_decode(const char *hex, void *message, size_t bytes) {
    if (strspn(hex, digits) != 2 * bytes) {
        return false;
    }
    for (unsigned char *byte = message; bytes != 0; bytes--, byte++, hex += 2) {
        *byte = (unsigned char)((strchr(digits, hex[0]) - digits) << 4 |
                                (strchr(digits, hex[1]) - digits));
    }
    return true;
}
