#include "options.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

static bool parse_backend(const char *item, ts_options *options, ts_verdict *verdict) {
    const int backend = ts_backend_index(item);
    if (backend < 0) {
        return ts_reject(verdict, TS_REFUSED, "--backend takes hip, omp and ompx, not '%s'", item);
    }
    options->backends[backend] = options->backends_chosen = true;
    return true;
}

// Takes 200, 4x or max, and the last two with +1 or -1 after them.
static bool parse_teams(char *item, ts_axis *axis, uint32_t at, ts_verdict *verdict) {
    const size_t digits = strspn(item, "0123456789");
    const char *unit = digits == 0 ? "max" : "x";
    const char *rest =
        strncmp(item + digits, unit, strlen(unit)) == 0 ? item + digits + strlen(unit) : "?";
    axis->offsets[at] = (strcmp(rest, "+1") == 0) - (strcmp(rest, "-1") == 0);
    if (*rest != '\0' && axis->offsets[at] == 0) {
        axis->units[at] = TS_AS_GIVEN;
        return ts_parse_count(item, "--teams, if not like 4x or max,", 1, TS_MOST_TEAMS,
                              &axis->values[at], verdict);
    }
    axis->units[at] = digits == 0 ? TS_AS_MANY_AS_FIT : TS_TEAMS_PER_CU;
    item[digits] = '\0';
    return digits == 0 ||
           ts_parse_count(item, "--teams per CU", 1, 1024, &axis->values[at], verdict);
}

static bool parse_item(int code, char *item, ts_options *options, ts_verdict *verdict) {
    if (code == 'b') {
        return parse_backend(item, options, verdict);
    }
    ts_axis *axis = code == 'G'   ? &options->teams
                    : code == 'T' ? &options->threads
                    : code == 'O' ? &options->objects
                                  : &options->ldst;
    if (axis->count == TS_MOST_CHOICES) {
        return ts_reject(verdict, TS_REFUSED, "a list has at most %d values", TS_MOST_CHOICES);
    }
    const uint32_t at = axis->count++;
    if (code == 'G') {
        return parse_teams(item, axis, at, verdict);
    }
    if (code == 'O') {
        return ts_parse_count(item, "--objects", 1, TS_MOST_OBJECTS, &axis->values[at], verdict);
    }
    if (code == 'T' && strcmp(item, "max") == 0) {
        axis->units[at] = TS_AS_MANY_AS_FIT;
        return true;
    }
    return code == 'T'
               ? ts_parse_count(item, "--threads", 1, TS_MOST_THREADS, &axis->values[at], verdict)
               : ts_parse_count(item, "--ldst", 0, TS_MOST_LDST, &axis->values[at], verdict);
}

static bool parse_list(int code, const char *text, ts_options *options, ts_verdict *verdict) {
    for (;; text++) {
        char item[64];
        const size_t length = strcspn(text, ",");
        snprintf(item, sizeof item, "%.*s", (int)length, text);
        text += length;
        if (!parse_item(code, item, options, verdict) || *text == '\0') {
            return verdict->status == TS_PASSED;
        }
    }
}

static bool parse_amount(const char *text, const char *name, double least, double most,
                         double *value, ts_verdict *verdict) {
    char *end = NULL;
    *value = strtod(text, &end);
    return (end != text && *end == '\0' && *value >= least && *value <= most) ||
           ts_reject(verdict, TS_REFUSED, "%s must be a number from %g to %g, not '%s'", name,
                     least, most, text);
}

static bool parse_option(int code, const char *text, ts_options *options, ts_verdict *verdict) {
    switch (code) {
    case 'd':
        return ts_parse_device(text, &options->device, verdict);
    case 'i':
        return ts_parse_count(text, "--iters", 1, TS_MOST_ITERS, &options->iters, verdict);
    case 'r':
        return ts_parse_count(text, "--repeats", 1, TS_MOST_REPEATS, &options->repeats, verdict);
    case 'R':
        return ts_parse_count(text, "--rounds", 1, TS_MOST_ROUNDS, &options->rounds, verdict);
    case 'B':
        options->baseline = text;
        return true;
    case 'S':
        return ts_parse_count(text, "--seed", 0, UINT32_MAX, &options->seed, verdict);
    case 's':
        return ts_parse_grouping(text, &options->grouping, verdict);
    case 't':
        return parse_amount(text, "--timeout", 0.001, 604800, &options->timeout_s, verdict);
    case 'f':
        return parse_amount(text, "--fail-above", 0, 100000, &options->fail_above, verdict);
    case 'l':
        options->launcher = text;
        return true;
    case 'n':
        options->label = text;
        return true;
    case TS_JSON:
    case TS_CSV:
    case TS_HTML:
        options->outputs[code] = text;
        return true;
    default:
        return parse_list(code, text, options, verdict);
    }
}

static bool is_allowed(const char *name, const char *allowed) {
    char word[32];
    snprintf(word, sizeof word, " %s ", name);
    return strstr(allowed, word) != NULL;
}

bool ts_parse_options(int argc, char **argv, int first, const char *allowed, ts_options *options,
                      ts_verdict *verdict) {
    static const struct option known[] = {
        {"backend", required_argument, NULL, 'b'},
        {"device", required_argument, NULL, 'd'},
        {"teams", required_argument, NULL, 'G'},
        {"threads", required_argument, NULL, 'T'},
        {"ldst", required_argument, NULL, 'L'},
        {"iters", required_argument, NULL, 'i'},
        {"repeats", required_argument, NULL, 'r'},
        {"rounds", required_argument, NULL, 'R'},
        {"baseline", required_argument, NULL, 'B'},
        {"seed", required_argument, NULL, 'S'},
        {"scope", required_argument, NULL, 's'},
        {"timeout", required_argument, NULL, 't'},
        {"launcher", required_argument, NULL, 'l'},
        {"label", required_argument, NULL, 'n'},
        {"json", required_argument, NULL, TS_JSON},
        {"csv", required_argument, NULL, TS_CSV},
        {"html", required_argument, NULL, TS_HTML},
        {"fail-above", required_argument, NULL, 'f'},
        {"objects", required_argument, NULL, 'O'},
        {"help", no_argument, NULL, 'h'},
        {NULL, 0, NULL, 0},
    };
    *options = (ts_options){.argv = argv,
                            .device = TS_DEVICE_DEFAULT,
                            .rounds = 1,
                            .timeout_s = 60,
                            .fail_above = -1,
                            .launcher = ""};
    // getopt takes the word before the first for the program's name.
    argc -= first - 1;
    argv += first - 1;
    int index = 0;
    for (int code; (code = getopt_long(argc, argv, ":h", known, &index)) != -1;) {
        if (code == 'h') {
            options->help = true;
        } else if (code == ':') {
            return ts_reject(verdict, TS_REFUSED, "%s needs a value", argv[optind - 1]);
        } else if (code == '?' && optopt != 0) {
            return ts_reject(verdict, TS_REFUSED, "unknown option -%c; see teamsync --help",
                             optopt);
        } else if (code == '?') {
            return ts_reject(verdict, TS_REFUSED, "unknown option %s; see teamsync --help",
                             argv[optind - 1]);
        } else if (!is_allowed(known[index].name, allowed)) {
            return ts_reject(verdict, TS_REFUSED, "this command takes no --%s; see teamsync --help",
                             known[index].name);
        } else if (!parse_option(code, optarg, options, verdict)) {
            return false;
        }
    }
    if (options->threads.count == 0) {
        options->threads = (ts_axis){.count = 1, .values = {TS_DEFAULT_THREADS}};
    }
    if (options->ldst.count == 0) {
        options->ldst = (ts_axis){.count = 1, .values = {10}};
    }
    if (options->objects.count == 0) {
        options->objects = (ts_axis){.count = 1, .values = {TS_DEFAULT_OBJECTS}};
    }
    options->words = argv + optind;
    options->word_count = argc - optind;
    return true;
}
