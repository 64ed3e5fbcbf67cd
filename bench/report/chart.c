#include "chart.h"

#include <math.h>

#include "markup.h"

enum { LEFT = 58, RIGHT = 22, TOP = 46, UNDER_PLOT = 42, LEGEND_ROW = 16 };

typedef struct {
    double least, most; // of the data
    double from, to;    // in pixels
    bool logarithmic;
} axis;

typedef struct {
    FILE *file;
    axis teams, time;
} plot;

static double place(const axis *self, double value) {
    if (self->least == self->most) {
        return (self->from + self->to) / 2;
    }
    const double fraction = self->logarithmic
                                ? log(value / self->least) / log(self->most / self->least)
                                : (value - self->least) / (self->most - self->least);
    return self->from + fraction * (self->to - self->from);
}

// The line's point with the fewest teams above `teams`, or NULL.
static const ts_summary_case *point_after(const ts_line_of_times *line, int teams) {
    const ts_summary_case *next = NULL;
    for (const ts_summary_case *entry = line->summary->cases;
         entry < line->summary->cases + line->summary->count; entry++) {
        if (entry->teams > teams && (next == NULL || entry->teams < next->teams) &&
            entry->cells[line->backend].repetitions != 0 && ts_same_series(entry, line->like)) {
            next = entry;
        }
    }
    return next;
}

static void include(axis *self, double value) {
    self->least = fmin(self->least, value);
    self->most = fmax(self->most, value);
}

// The nearest of 1, 2, 5, 10, 20 ... that is not below `value`.
static double round_up(double value) {
    const double decade = pow(10, floor(log10(value)));
    const double leading = value / decade * (1 - 1e-9);
    return decade * (leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10);
}

static void draw_time_axis(plot *self) {
    axis *time = &self->time;
    const double step = round_up(time->most / 5);
    time->least = time->logarithmic ? round_up(time->least / 2.5) : 0;
    time->most = time->logarithmic ? round_up(time->most) : ceil(time->most / step) * step;
    const double growth = time->most > 1e4 * time->least ? 10 : 1.5;
    double tick = time->least;
    for (int drawn = 0; drawn < 30 && tick < time->most * 1.001; drawn++) {
        const double y = place(time, tick);
        fprintf(self->file,
                "<path d=\"M%d %.1fH%.0f\" stroke=\"#e4e4e4\"/><text x=\"%d\" y=\"%.1f\" "
                "text-anchor=\"end\">%g</text>\n",
                LEFT, y, self->teams.to + 10, LEFT - 5, y + 4, tick);
        tick = time->logarithmic ? round_up(tick * growth) : tick + step;
    }
}

static void draw_team_axis(const plot *self, const ts_line_of_times *lines, size_t count) {
    double last_x = -1000;
    for (int teams = 0;;) {
        const ts_summary_case *next = NULL;
        for (size_t i = 0; i < count; i++) {
            const ts_summary_case *point = point_after(&lines[i], teams);
            next = point != NULL && (next == NULL || point->teams < next->teams) ? point : next;
        }
        if (next == NULL) {
            break;
        }
        teams = next->teams;
        const double x = place(&self->teams, teams);
        if (x - last_x >= 30) {
            fprintf(self->file, "<text x=\"%.1f\" y=\"%.0f\" text-anchor=\"middle\">%d</text>\n", x,
                    self->time.from + 15, teams);
            last_x = x;
        }
    }
    fprintf(self->file, "<text x=\"%.0f\" y=\"%.0f\" text-anchor=\"middle\">teams</text>\n",
            (self->teams.from + self->teams.to) / 2, self->time.from + 29);
    fprintf(self->file,
            "<text transform=\"translate(11 %.0f) rotate(-90)\" text-anchor=\"middle\">ns per "
            "operation</text>\n",
            (self->time.from + self->time.to) / 2);
}

static void draw_line(const plot *self, const ts_line_of_times *line, double legend_y) {
    static const char *const dashes[] = {"none", "6 3", "2 3", "8 3 2 3"};
    FILE *file = self->file;
    const char *colour = ts_colours[line->colour % TS_COLOURS];
    ts_markup(file,
              "<g stroke=\"@\" fill=\"@\"><path fill=\"none\" stroke-width=\"2\" "
              "stroke-dasharray=\"@\" d=\"",
              colour, colour, dashes[line->dash % 4]);
    fprintf(file, "M%d %.0fh26", LEFT, legend_y);
    char pen = 'M';
    for (const ts_summary_case *point = point_after(line, 0); point != NULL;
         point = point_after(line, point->teams), pen = 'L') {
        fprintf(file, "%c%.1f %.1f", pen, place(&self->teams, point->teams),
                place(&self->time, point->cells[line->backend].time.median));
    }
    fputs("\"/>\n", file);
    for (const ts_summary_case *point = point_after(line, 0); point != NULL;
         point = point_after(line, point->teams)) {
        const ts_cell *cell = &point->cells[line->backend];
        const double x = place(&self->teams, point->teams);
        fprintf(file,
                "<path d=\"M%.1f %.1fV%.1f\"/><circle cx=\"%.1f\" cy=\"%.1f\" r=\"2.5\"><title>%d "
                "teams",
                x, place(&self->time, cell->least_ns), place(&self->time, cell->most_ns), x,
                place(&self->time, cell->time.median), point->teams);
        ts_markup(file, ", @: # ns</title></circle>\n", line->name, cell->time.median);
    }
    fprintf(file, "</g><text x=\"%d\" y=\"%.0f\">", LEFT + 32, legend_y + 4);
    ts_markup(file, "@@@</text>\n", line->name, line->run == NULL ? "" : ", ", line->run);
}

void ts_draw_chart(FILE *file, const char *title, const char *subtitle,
                   const ts_line_of_times *lines, size_t count, bool wide) {
    const int width = wide ? 590 : 390;
    const int bottom = wide ? 290 : 200;
    plot self = {file,
                 {.least = INFINITY, .from = LEFT + 14, .to = width - RIGHT, .logarithmic = true},
                 {.least = INFINITY, .from = bottom, .to = TOP, .logarithmic = wide}};
    int drawn = 0;
    for (const ts_line_of_times *line = lines; line < lines + count; line++) {
        drawn += point_after(line, 0) != NULL;
        for (const ts_summary_case *point = point_after(line, 0); point != NULL;
             point = point_after(line, point->teams)) {
            include(&self.teams, point->teams);
            include(&self.time, point->cells[line->backend].least_ns);
            include(&self.time, point->cells[line->backend].most_ns);
        }
    }
    if (drawn == 0) {
        return;
    }
    const int height = bottom + UNDER_PLOT + drawn * LEGEND_ROW + 6;
    fprintf(file,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"%d\" height=\"%d\" "
            "viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" font-size=\"11\">",
            width, height, width, height);
    ts_markup(file,
              "<title>@</title><rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n"
              "<text x=\"6\" y=\"17\" font-size=\"14\" font-weight=\"bold\">@</text><text x=\"6\" "
              "y=\"33\">@</text>\n",
              title, title, subtitle);
    draw_time_axis(&self);
    draw_team_axis(&self, lines, count);
    double legend_y = bottom + UNDER_PLOT;
    for (const ts_line_of_times *line = lines; line < lines + count; line++) {
        if (point_after(line, 0) != NULL) {
            draw_line(&self, line, legend_y);
            legend_y += (double)LEGEND_ROW;
        }
    }
    fputs("</svg>\n", file);
}
