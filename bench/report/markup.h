// What the HTML pages share.
#pragma once

#include <stdio.h>

// Writes text so that it stays text, in an element or in a quoted attribute.
void ts_escape(FILE *file, const char *text);

// `before` and `after` are markup.
void ts_escape_between(FILE *file, const char *before, const char *text, const char *after);

void ts_begin_page(FILE *file, const char *title);
void ts_end_page(FILE *file);

void ts_write_family_link(FILE *file, const char *family);

// A backend's name beside its colour, which is the one of its index.
void ts_write_backend_key(FILE *file, int backend);

// Okabe and Ito's palette, which colour-blind readers can tell apart.
enum { TS_COLOURS = 8 };
extern const char *const ts_colours[TS_COLOURS];
