#include "text.h"

#include <stdarg.h>

ts_text ts_text_of(const char *format, ...) {
    ts_text result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

ts_text ts_format_number(double value) {
    int decimals = 0;
    for (double limit = 99.95; value < limit && decimals < 6; limit /= 10) {
        decimals++;
    }
    return value < 1e15 ? ts_text_of("%.*f", decimals, value) : ts_text_of("%.3g", value);
}

static const char *scale_down(double *value) {
    static const char *const prefixes[] = {"", "k", "M", "G", "T"};
    size_t thousands = 0;
    for (; *value >= 999.5 && thousands + 1 < sizeof prefixes / sizeof *prefixes; thousands++) {
        *value /= 1000;
    }
    return prefixes[thousands];
}

ts_text ts_format_short(double value) {
    const char *prefix = scale_down(&value);
    return ts_text_of("%.3g%s", value, prefix);
}

ts_text ts_format_ratio(double ratio) {
    return ratio > 0 ? ts_text_of("%.2f", ratio) : ts_text_of("-");
}

double ts_figure(const ts_summary_case *entry, double ns) {
    return ts_reads_as_rate(entry->family_index) ? (double)TS_NS_PER_SECOND / ns : ns;
}

ts_text ts_format_figure(const ts_summary_case *entry, double ns) {
    if (!ts_reads_as_rate(entry->family_index)) {
        return ts_text_of("%s ns", ts_format_number(ns).text);
    }
    double rate = ts_figure(entry, ns);
    const char *prefix = scale_down(&rate);
    return ts_text_of("%s %s/s", ts_format_number(rate).text, prefix);
}

const char *ts_cell_mark(const ts_cell *cell) {
    return cell->unsound != NULL ? " (unsound)" : cell->includes_launch ? " (with launch)" : "";
}

const char *ts_launch_note(const ts_summary_case *entry) {
    return ts_times_launches(entry->row) ? " (launches)" : "";
}

ts_text ts_format_settings(const ts_summary *summary, const ts_summary_case *entry) {
    const bool is_local = ts_grouping_index(entry->scope) != TS_ON_DEVICE;
    return ts_text_of("%s%s%s%s%s",
                      summary->threads_vary ? ts_text_of(", %d threads", entry->threads).text : "",
                      summary->ldst_varies ? ts_text_of(", ldst %d", entry->ldst).text : "",
                      summary->objects_vary && entry->objects != 0
                          ? ts_text_of(", objects %d", entry->objects).text
                          : "",
                      is_local ? ", scope " : "", is_local ? entry->scope : "");
}

ts_text ts_format_size(const ts_summary *summary, const ts_summary_case *entry) {
    return ts_text_of("%d team%s%s", entry->teams, entry->teams == 1 ? "" : "s",
                      ts_format_settings(summary, entry).text);
}
