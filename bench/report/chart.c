#include "chart.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "../../common/contract/utf8.h"
#include "markup.h"
#include "memory.h"
#include "scale.h"
#include "text.h"

enum { LEFT = 58, RIGHT = 22, TOP = 46, UNDER_PLOT = 42, LEGEND_ROW = 16 };
enum { LEGEND_INDENT = 32, CHARACTER_WIDTH = 6 };

typedef struct {
    FILE *file;
    const ts_summary_case *like;
    ts_scale teams, figures;
    int width, bottom;
} plot;

void ts_draw_dot(FILE *file, const ts_summary_case *entry, int backend, const char *place) {
    const ts_cell *cell = &entry->cells[backend];
    fprintf(file, "<circle %s%s><title>%s, %d teams: %s%s</title></circle>\n", place,
            ts_is_comparable(cell) ? "" : " fill=\"white\"", ts_backend_names[backend],
            entry->teams, ts_format_figure(entry, cell->time.median).text, ts_cell_mark(cell));
}

const char *ts_axis_title(const ts_summary_case *entry) {
    return ts_reads_as_rate(entry->family_index) ? "operations a second" : "ns per operation";
}

static double x_of(const plot *self, int teams) {
    return LEFT + 14 + ts_place(&self->teams, teams) * (self->width - RIGHT - LEFT - 14);
}

static double y_at(const plot *self, double figure) {
    return self->bottom - ts_place(&self->figures, figure) * (self->bottom - TOP);
}

static double y_of(const plot *self, double ns) {
    return y_at(self, ts_figure(self->like, ns));
}

// The first point from `point` on that has a time, or NULL.
static const ts_point *next_timed(const ts_line *line, const ts_point *point) {
    while (point < line->points.end && point->entry->cells[line->backend].repetitions == 0) {
        point++;
    }
    return point < line->points.end ? point : NULL;
}

#define FOR_POINTS(point, line)                                                                    \
    for (const ts_point *point = next_timed(line, (line)->points.first); point != NULL;            \
         point = next_timed(line, point + 1))

static void draw_figure_axis(const plot *self) {
    for (size_t i = 0; i < self->figures.tick_count; i++) {
        const double y = y_at(self, self->figures.ticks[i]);
        fprintf(self->file,
                "<path d=\"M%d %.1fH%d\" stroke=\"#e4e4e4\"/><text x=\"%d\" y=\"%.1f\" "
                "text-anchor=\"end\">%s</text>\n",
                LEFT, y, self->width - RIGHT + 10, LEFT - 5, y + 4,
                self->figures.ticks[i] == 0 ? "0" : ts_format_short(self->figures.ticks[i]).text);
    }
    fprintf(self->file,
            "<text transform=\"translate(11 %d) rotate(-90)\" text-anchor=\"middle\">%s</text>\n",
            (self->bottom + TOP) / 2, ts_axis_title(self->like));
}

// Labels each team count that lies far enough from those that have a label.
static void draw_team_axis(const plot *self, const ts_line *lines, size_t count) {
    enum { LABEL_WIDTH = 30 };
    bool *is_taken = ts_allocate((size_t)self->width + LABEL_WIDTH, sizeof *is_taken);
    for (const ts_line *line = lines; line < lines + count; line++) {
        FOR_POINTS(point, line) {
            const int x = (int)x_of(self, point->entry->teams);
            if (is_taken[x]) {
                continue;
            }
            fprintf(self->file, "<text x=\"%d\" y=\"%d\" text-anchor=\"middle\">%d</text>\n", x,
                    self->bottom + 15, point->entry->teams);
            for (int near = x - LABEL_WIDTH + 1; near < x + LABEL_WIDTH; near++) {
                is_taken[near] = true;
            }
        }
    }
    free(is_taken);
    fprintf(self->file, "<text x=\"%d\" y=\"%d\" text-anchor=\"middle\">teams</text>\n",
            (LEFT + self->width - RIGHT) / 2, self->bottom + 29);
}

// The names of runs, such as the paths of dated files, tend to differ at their ends.
static void draw_run_name(const plot *self, const ts_line *line) {
    const long room = (self->width - LEFT - LEGEND_INDENT) / CHARACTER_WIDTH -
                      (long)(strlen(line->name) + strlen(", ..."));
    const long excess = (long)strlen(line->run) - room;
    const char *end = line->run + (excess > 0 && room > 0 ? excess : 0);
    while (ts_continues_a_character(*end)) {
        end++;
    }
    ts_escape_between(self->file, end == line->run ? ", " : ", ...", end, "");
}

static void draw_line(const plot *self, const ts_line *line, int legend_y) {
    static const char *const dashes[] = {"none", "6 3", "2 3", "8 3 2 3"};
    FILE *file = self->file;
    const char *colour = ts_colours[line->colour % TS_COLOURS];
    fprintf(file,
            "<g stroke=\"%s\" fill=\"%s\"><path fill=\"none\" stroke-width=\"2\" "
            "stroke-dasharray=\"%s\" d=\"M%d %dh26",
            colour, colour, dashes[line->dash % 4], LEFT, legend_y);
    char pen = 'M';
    FOR_POINTS(point, line) {
        fprintf(file, "%c%.1f %.1f", pen, x_of(self, point->entry->teams),
                y_of(self, point->entry->cells[line->backend].time.median));
        pen = 'L';
    }
    fputs("\"/>\n", file);
    FOR_POINTS(point, line) {
        const ts_spread *time = &point->entry->cells[line->backend].time;
        const double x = x_of(self, point->entry->teams);
        fprintf(file, "<path d=\"M%.1f %.1fV%.1f\"/>", x, y_of(self, time->least),
                y_of(self, time->most));
        ts_draw_dot(
            file, point->entry, line->backend,
            ts_text_of("cx=\"%.1f\" cy=\"%.1f\" r=\"2.5\"", x, y_of(self, time->median)).text);
    }
    fprintf(file, "</g><text x=\"%d\" y=\"%d\">", LEFT + LEGEND_INDENT, legend_y + 4);
    ts_escape(file, line->name);
    if (line->run != NULL) {
        draw_run_name(self, line);
    }
    fputs("</text>\n", file);
}

static void draw_titles(FILE *file, const char *title, const ts_line *line) {
    const ts_summary_case *like = line->points.first->entry;
    ts_escape_between(file, "<title>", title,
                      "</title><rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n");
    ts_escape_between(file, "<text x=\"6\" y=\"17\" font-size=\"14\" font-weight=\"bold\">", title,
                      "</text>");
    fprintf(file, "<text x=\"6\" y=\"33\">%d threads, %s %d", like->threads,
            like->objects != 0 ? "objects" : "ldst",
            like->objects != 0 ? like->objects : like->ldst);
    if (ts_grouping_index(like->scope) != TS_ON_DEVICE) {
        fprintf(file, ", scope %s", like->scope);
    }
    if (line->run == NULL) {
        ts_escape_between(file, "; ", line->points.first->summary->device, "");
    }
    fputs("</text>\n", file);
}

void ts_draw_lines(FILE *file, const char *title, const ts_line *lines, size_t count, bool wide) {
    plot self = {.file = file,
                 .teams = {.least = INFINITY, .logarithmic = true},
                 .figures = {.least = INFINITY, .logarithmic = wide},
                 .width = wide ? 590 : 390,
                 .bottom = wide ? 290 : 200};
    int drawn = 0;
    for (const ts_line *line = lines; line < lines + count; line++) {
        drawn += next_timed(line, line->points.first) != NULL;
        FOR_POINTS(point, line) {
            const ts_spread *time = &point->entry->cells[line->backend].time;
            self.like = point->entry;
            ts_include(&self.teams, point->entry->teams);
            ts_include(&self.figures, ts_figure(point->entry, time->least));
            ts_include(&self.figures, ts_figure(point->entry, time->most));
        }
    }
    if (self.like == NULL) {
        return;
    }
    ts_round_scale(&self.figures);
    const int height = self.bottom + UNDER_PLOT + drawn * LEGEND_ROW + 6;
    fprintf(file,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"%d\" height=\"%d\" "
            "viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" font-size=\"11\">",
            self.width, height, self.width, height);
    draw_titles(file, title, lines);
    draw_figure_axis(&self);
    draw_team_axis(&self, lines, count);
    int legend_y = self.bottom + UNDER_PLOT;
    for (const ts_line *line = lines; line < lines + count; line++) {
        if (next_timed(line, line->points.first) != NULL) {
            draw_line(&self, line, legend_y);
            legend_y += LEGEND_ROW;
        }
    }
    fputs("</svg>\n", file);
}
