#include "markup.h"

#include <string.h>

#include "results.h"

const char *const ts_colours[TS_COLOURS] = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                            "#e69f00", "#56b4e9", "#000000", "#888888"};

static const char style[] =
    "body { font: 14px/1.4 system-ui, sans-serif; color: #1b1b1b; background: #fff;\n"
    "  max-width: 1240px; margin: 1em auto; padding: 0 1em; overflow-wrap: anywhere; }\n"
    "h1 { font-size: 1.6em; margin: 0 0 .3em; } h3 { margin: .7em 0 .2em; }\n"
    "h2 { margin: 1.6em 0 .4em; border-bottom: 1px solid #ddd; } p { margin: .4em 0; }\n"
    "a { color: #005a8c; } nav { margin-top: 1em; } nav a { margin-right: .8em; }\n"
    "small { color: #595959; } summary { cursor: pointer; margin: .3em 0; }\n"
    "svg { max-width: 100%; vertical-align: top; } svg[viewBox] { height: auto; }\n"
    "table { border-collapse: collapse; font-variant-numeric: tabular-nums; }\n"
    "th, td { padding: .15em .5em; text-align: right; border-bottom: 1px solid #eee;\n"
    "  overflow-wrap: normal; }\n"
    "th:first-child, td:first-child, .words th, .words td { text-align: left; }\n"
    ".scrolls { overflow-x: auto; } .total { font-weight: bold; } .numbers { white-space: nowrap; "
    "}\n"
    ".alert { background: #fff3e0; border-left: 4px solid #d55e00; padding: .5em .8em; }\n"
    ".answers { display: grid; grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);\n"
    "  gap: 0 2.5em; }\n"
    ".answers table { width: 100%; }\n"
    ".winners td:nth-child(3) { text-align: right; white-space: nowrap; }\n"
    ".bars th, .bars td { padding: 0 .5em; border: 0; white-space: nowrap; line-height: 18px; }\n"
    ".bars td:nth-child(2) { width: 100%; } .bars svg { display: block; overflow: visible; }\n"
    ".dots { display: grid; grid-template-columns: fit-content(45%) minmax(0, 1fr);\n"
    "  gap: 0 1.5em; align-items: center; padding-right: 1.5em; margin-bottom: .8em; }\n"
    ".dots svg { overflow: visible; font-size: 12px; } .dots .apart { margin-top: 12px; }\n"
    "@media (max-width: 1000px) { .answers { grid-template-columns: minmax(0, 1fr); } }\n"
    "@media (max-width: 640px) {\n"
    "  .winners tr { display: grid; grid-template-columns: minmax(0, 1fr) auto;\n"
    "    border-bottom: 1px solid #ddd; padding: .2em 0; }\n"
    "  .winners td { border: 0; padding: 0; overflow-wrap: anywhere; }\n"
    "  .winners td:is(:first-child, :last-child) { grid-column: span 2; }\n"
    "  .winners tr:first-child { display: none; }\n"
    "  .dots { grid-template-columns: minmax(0, 1fr); padding: 0 1em; }\n"
    "  .dots svg.apart { margin-top: 0; } }\n";

void ts_escape(FILE *file, const char *text) {
    for (; *text != '\0'; text++) {
        if (strchr("<>&\"'", *text) != NULL) {
            fprintf(file, "&#%d;", *text);
        } else {
            fputc(*text, file);
        }
    }
}

void ts_escape_between(FILE *file, const char *before, const char *text, const char *after) {
    fputs(before, file);
    ts_escape(file, text);
    fputs(after, file);
}

void ts_begin_page(FILE *file, const char *title) {
    fprintf(file,
            "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
            "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
            "'unsafe-inline'\">\n<style>\n%s</style>\n",
            style);
    ts_escape_between(file, "<title>", title, "</title>\n");
    ts_escape_between(file, "<h1>", title, "</h1>\n");
}

void ts_end_page(FILE *file) {
    fputs("</html>\n", file);
}

void ts_write_family_link(FILE *file, const char *family) {
    ts_escape_between(file, "<a href=\"#family-", family, "\">");
    ts_escape_between(file, "", family, "</a>");
}

void ts_write_backend_key(FILE *file, int backend) {
    fprintf(file, "<span style=\"color:%s\">&#9632;</span>&nbsp;%s ", ts_colours[backend],
            ts_backend_names[backend]);
}
