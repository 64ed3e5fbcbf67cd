#include "timeline.h"

#include <string.h>

#include "../../common/contract/job.h"
#include "markup.h"

typedef struct {
    uint64_t start, length; // of the whole trace
    uint64_t longest_wait;
    uint32_t most_overtaken; // by sections that were asked for later and entered earlier
} overview;

static const uint64_t *events_of(const ts_timeline *timeline, size_t section) {
    return timeline->times + section * TS_TRACE_EVENTS;
}

static overview survey(const ts_timeline *timeline) {
    const size_t sections = (size_t)timeline->teams * timeline->iters;
    overview all = {.start = UINT64_MAX};
    uint64_t end = 0;
    for (size_t i = 0; i < sections; i++) {
        const uint64_t *own = events_of(timeline, i);
        uint32_t overtaken = 0;
        for (size_t j = 0; j < sections; j++) {
            const uint64_t *other = events_of(timeline, j);
            overtaken += other[TS_ASKED] > own[TS_ASKED] && other[TS_ENTERED] < own[TS_ENTERED];
        }
        const uint64_t wait = own[TS_ENTERED] - own[TS_ASKED];
        all.most_overtaken = overtaken > all.most_overtaken ? overtaken : all.most_overtaken;
        all.longest_wait = wait > all.longest_wait ? wait : all.longest_wait;
        all.start = own[TS_ASKED] < all.start ? own[TS_ASKED] : all.start;
        end = own[TS_LEFT] > end ? own[TS_LEFT] : end;
    }
    all.length = end - all.start + 1;
    return all;
}

// From 0 up to, but not including, 1.
static double position(overview all, uint64_t time) {
    return time < all.start || time - all.start >= all.length
               ? 0
               : (double)(time - all.start) / (double)all.length;
}

static void print_overview(FILE *file, overview all) {
    fprintf(file, "%.0f us in all. Longest wait: %.0f us. Most times overtaken in one wait: %u.\n",
            (double)all.length / 1000, (double)all.longest_wait / 1000, all.most_overtaken);
}

void ts_print_timeline(FILE *file, const ts_timeline *timeline) {
    const overview all = survey(timeline);
    char row[91] = "";
    const double columns = sizeof row - 1;
    fprintf(file, "%s\n. waits   # holds the lock   time runs to the right\n\n", timeline->title);
    for (size_t team = 0; team < timeline->teams; team++) {
        memset(row, ' ', sizeof row - 1);
        // Holding is drawn last, so that a short section always shows.
        for (int event = TS_ASKED; event < TS_LEFT; event++) {
            for (size_t round = 0; round < timeline->iters; round++) {
                const uint64_t *events = events_of(timeline, team * timeline->iters + round);
                const size_t from = (size_t)(position(all, events[event]) * columns);
                const size_t to = (size_t)(position(all, events[event + 1]) * columns);
                memset(row + from, event == TS_ASKED ? '.' : '#', to > from ? to - from : 1);
            }
        }
        fprintf(file, "team %-3zu |%s|\n", team, row);
    }
    fputc('\n', file);
    print_overview(file, all);
}

static void draw_timeline(FILE *file, const ts_timeline *timeline) {
    const overview all = survey(timeline);
    const double width = 1100;
    ts_escape_between(file, "<h2>", timeline->title, "</h2>\n");
    fprintf(file, "<svg role=\"img\" viewBox=\"0 0 1170 %u\" font-size=\"13\">\n",
            22 * timeline->teams);
    for (size_t team = 0; team < timeline->teams; team++) {
        fprintf(file, "<text y=\"%zu\">team %zu</text>\n", 22 * team + 14, team);
        for (size_t round = 0; round < timeline->iters; round++) {
            const uint64_t *events = events_of(timeline, team * timeline->iters + round);
            for (int event = TS_ASKED; event < TS_LEFT; event++) {
                const double from = position(all, events[event]) * width;
                fprintf(file, "<path d=\"M%.1f %zuh%.1f\" stroke=\"%s\" stroke-width=\"%d\"/>\n",
                        65 + from, 22 * team + 10, position(all, events[event + 1]) * width - from,
                        event == TS_ASKED ? "#bbbbbb" : ts_colours[0], event == TS_ASKED ? 4 : 18);
            }
        }
    }
    fputs("</svg>\n<p>", file);
    print_overview(file, all);
}

void ts_write_timeline_page(FILE *file, const void *content) {
    ts_begin_page(file, "teamsync trace");
    fputs("<p>Grey: the team waits. Blue: it holds the lock. Time runs to the right.</p>\n", file);
    for (const ts_timeline *timeline = content; timeline->times != NULL; timeline++) {
        draw_timeline(file, timeline);
    }
    ts_end_page(file);
}
