// The charts of the page.
#pragma once

#include "groups.h"

// One benchmark of one run on one backend. Its points differ only in their teams, which ascend.
typedef struct {
    ts_points points;
    int backend;
    const char *name;
    const char *run; // NULL where there is only one
    size_t colour, dash;
} ts_line;

// Figures against teams, as an SVG that can also stand alone. Lines with no point are left out. A
// wide chart is logarithmic.
void ts_draw_lines(FILE *file, const char *title, const ts_line *lines, size_t count, bool wide);

// A whole family on one scale, with a row of dots for each benchmark.
void ts_draw_family(FILE *file, ts_points family, bool names_runs);

// What both charts share. A dot is hollow if its time is not comparable. `place` has the
// attributes that give its centre and radius.
void ts_draw_dot(FILE *file, const ts_summary_case *entry, int backend, const char *place);
const char *ts_axis_title(const ts_summary_case *entry);
