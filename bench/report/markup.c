#include "markup.h"

#include <stdarg.h>
#include <string.h>

#include "formats.h"

const char *const ts_colours[TS_COLOURS] = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                            "#e69f00", "#56b4e9", "#000000", "#888888"};

static void write_text(FILE *file, const char *text) {
    for (; text != NULL && *text != '\0'; text++) {
        if (strchr("<>&\"'", *text) != NULL) {
            fprintf(file, "&#%d;", *text);
        } else {
            fputc(*text, file);
        }
    }
}

void ts_markup(FILE *file, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    for (; *format != '\0'; format++) {
        if (*format == '@') {
            write_text(file, va_arg(arguments, const char *));
        } else if (*format == '#') {
            const double value = va_arg(arguments, double);
            fprintf(file, "%.*f", ts_decimals_for(value), value);
        } else {
            fputc(*format, file);
        }
    }
    va_end(arguments);
}

void ts_begin_page(FILE *file, const char *title) {
    fputs("<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\">\n"
          "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
          "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
          "'unsafe-inline'\">\n"
          "<style>\n"
          "body { font: 15px/1.45 system-ui, sans-serif; color: #1b1b1b; background: #fff;\n"
          "  max-width: 1200px; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere; }\n"
          "h2 { margin-top: 1.8em; border-bottom: 1px solid #ddd; }\n"
          "table { border-collapse: collapse; font-variant-numeric: tabular-nums; display: block;\n"
          "  overflow-x: auto; overflow-wrap: normal; }\n"
          "th, td { padding: .25em .8em; text-align: right; border-bottom: 1px solid #eee; }\n"
          "th:first-child, td:first-child, .words th, .words td { text-align: left; }\n"
          "svg { max-width: 100%; height: auto; vertical-align: top; }\n"
          "nav a { margin-right: .8em; } summary { cursor: pointer; } small { color: #666; }\n"
          ".alert { background: #fff3e0; border-left: 4px solid #d55e00; padding: .5em .8em; }\n"
          "</style>\n",
          file);
    ts_markup(file, "<title>@</title>\n<h1>@</h1>\n", title, title);
}

void ts_end_page(FILE *file) {
    fputs("</html>\n", file);
}
