// What the HTML pages share.
#pragma once

#include <stdio.h>

// fprintf for markup: each @ takes a string and writes it as text, and each # a double, rounded to
// three digits.
void ts_markup(FILE *file, const char *format, ...);

void ts_begin_page(FILE *file, const char *title);
void ts_end_page(FILE *file);

// Okabe and Ito's palette, which colour-blind readers can tell apart.
enum { TS_COLOURS = 8 };
extern const char *const ts_colours[TS_COLOURS];
