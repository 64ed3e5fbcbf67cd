// A family on one scale. Positions are percentages, so the chart fits any width at one type size.
#include <math.h>

#include "chart.h"
#include "markup.h"
#include "scale.h"
#include "text.h"

enum { LANE_HEIGHT = 8 }; // each backend has a lane in a benchmark's row

typedef struct {
    FILE *file;
    ts_scale figures, teams;
    bool used[TS_BACKENDS];
    bool names_runs;
} chart;

static double x_of(const chart *self, const ts_summary_case *entry, int backend) {
    return 100 * ts_place(&self->figures, ts_figure(entry, entry->cells[backend].time.median));
}

static void draw_axis(const chart *self) {
    fputs("<span></span><svg width=\"100%\" height=\"18\" text-anchor=\"middle\">", self->file);
    for (size_t i = 0; i < self->figures.tick_count; i++) {
        const double tick = self->figures.ticks[i];
        fprintf(self->file, "<text x=\"%.2f%%\" y=\"13\">%s</text>",
                100 * ts_place(&self->figures, tick), ts_format_short(tick).text);
    }
    fputs("</svg>\n", self->file);
}

static void draw_lane(const chart *self, ts_points row, int backend) {
    const int y = LANE_HEIGHT * backend + 6;
    const ts_summary_case *previous = NULL;
    fprintf(self->file, "<g stroke=\"%s\" fill=\"%s\">", ts_colours[backend], ts_colours[backend]);
    for (const ts_point *point = row.first; point < row.end; point++) {
        const ts_summary_case *entry = point->entry;
        if (entry->cells[backend].repetitions == 0) {
            continue;
        }
        const double x = x_of(self, entry, backend);
        if (previous != NULL) {
            fprintf(self->file, "<line x1=\"%.2f%%\" x2=\"%.2f%%\" y1=\"%d\" y2=\"%d\"/>",
                    x_of(self, previous, backend), x, y, y);
        }
        const double radius = 1.5 + 2 * ts_place(&self->teams, entry->teams);
        ts_draw_dot(self->file, entry, backend,
                    ts_text_of("cx=\"%.2f%%\" cy=\"%d\" r=\"%.1f\"", x, y, radius).text);
        previous = entry;
    }
    fputs("</g>", self->file);
}

static void draw_row(const chart *self, ts_points row, bool is_apart) {
    FILE *file = self->file;
    const ts_summary_case *entry = row.first->entry;
    const bool is_peer = ts_is_peer(entry->benchmark);
    const char *apart = is_apart ? " class=\"apart\"" : "";
    fprintf(file, "<span%s>", apart);
    ts_escape_between(file, is_peer ? "<i>" : "", entry->benchmark, is_peer ? "</i>" : "");
    fprintf(file, "<small>%s", ts_format_settings(row.first->summary, entry).text);
    if (self->names_runs) {
        ts_escape_between(file, ", ", ts_run_name(row.first->summary), "");
    }
    fprintf(file,
            "</small></span><svg%s role=\"img\" width=\"100%%\" height=\"%d\"><rect "
            "width=\"100%%\" y=\"1\" height=\"%d\" fill=\"%s\"/>",
            apart, LANE_HEIGHT * TS_BACKENDS + 4, LANE_HEIGHT * TS_BACKENDS + 2,
            is_peer ? "#fbf3dc" : "#f4f4f4");
    for (size_t i = 0; i < self->figures.tick_count; i++) {
        const double x = 100 * ts_place(&self->figures, self->figures.ticks[i]);
        fprintf(file, "<line x1=\"%.2f%%\" x2=\"%.2f%%\" y2=\"100%%\" stroke=\"#ccc\"/>", x, x);
    }
    for (int backend = 0; backend < TS_BACKENDS; backend++) {
        draw_lane(self, row, backend);
    }
    fputs("</svg>\n", file);
}

static void write_legend(const chart *self, const ts_summary_case *entry) {
    fprintf(self->file, "<p><b>%s</b>; %s is faster. ", ts_axis_title(entry),
            ts_reads_as_rate(entry->family_index) ? "right" : "left");
    for (int backend = 0; backend < TS_BACKENDS; backend++) {
        if (self->used[backend]) {
            ts_write_backend_key(self->file, backend);
        }
    }
    if (self->teams.least == self->teams.most) {
        fprintf(self->file, "<small>Teams: %.0f.</small></p>\n", self->teams.most);
    } else {
        fprintf(self->file, "<small>Dots grow from %.0f to %.0f teams.</small></p>\n",
                self->teams.least, self->teams.most);
    }
}

void ts_draw_family(FILE *file, ts_points family, bool names_runs) {
    const ts_scale empty = {.least = INFINITY, .logarithmic = true};
    chart self = {.file = file, .figures = empty, .teams = empty, .names_runs = names_runs};
    for (const ts_point *point = family.first; point < family.end; point++) {
        for (int backend = 0; backend < TS_BACKENDS; backend++) {
            const ts_cell *cell = &point->entry->cells[backend];
            if (cell->repetitions != 0) {
                self.used[backend] = true;
                ts_include(&self.figures, ts_figure(point->entry, cell->time.median));
                ts_include(&self.teams, point->entry->teams);
            }
        }
    }
    if (self.teams.most == 0) {
        return;
    }
    ts_round_scale(&self.figures);
    write_legend(&self, family.first->entry);
    fputs("<div class=\"dots\">", file);
    draw_axis(&self);
    size_t rows = 0;
    for (ts_points rivals; ts_take_group(&family, TS_BY_RIVALS | TS_BY_SETTINGS, &rivals);) {
        const ts_point *first = rivals.first;
        for (ts_points row; ts_take_group(&rivals, TS_BY_BENCHMARK | TS_BY_RUN, &row); rows++) {
            draw_row(&self, row, rows != 0 && row.first == first);
        }
    }
    if (rows > 8) {
        draw_axis(&self);
    }
    fputs("</div>\n", file);
}
