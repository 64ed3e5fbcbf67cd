// Time against team count, as an SVG that can also stand alone.
#pragma once

#include "formats.h"

// The cases of one run that match `like` in all but their teams, on one backend.
typedef struct {
    const ts_summary *summary;
    const ts_summary_case *like;
    int backend;
    const char *name;
    const char *run; // NULL where there is only one
    size_t colour, dash;
} ts_line_of_times;

// Lines with no point are left out. A wide chart has a logarithmic time axis.
void ts_draw_chart(FILE *file, const char *title, const char *subtitle,
                   const ts_line_of_times *lines, size_t count, bool wide);
