#include "answers.h"

#include <stdlib.h>
#include <string.h>

#include "groups.h"
#include "memory.h"

enum { BRIEF_WINNERS = 20 };

const char *const ts_part_names[TS_PARTS] = {"work (noSync)", "hand-off (handoff)",
                                             "section (mutex)", "launch (left out)"};
static const char *const part_benchmarks[TS_LAUNCH] = {"noSync", "handoff", "mutex"};

// A lone team hands over to itself.
static bool shows_overhead(const ts_summary_case *entry) {
    return !ts_is_peer(entry->benchmark) &&
           (entry->family_index != TS_FAMILY_handoff || entry->teams > 1);
}

static void add_overhead(ts_answers *answers, ts_points family) {
    ts_overhead overhead = {.family = family.first->entry->family};
    for (const ts_point *point = family.first; point < family.end; point++) {
        for (int backend = TS_HIP + 1; backend < TS_BACKENDS && shows_overhead(point->entry);
             backend++) {
            const double ratio = ts_ratio_to_hip(point->entry, backend);
            ts_add_to_mean(&overhead.ratios[backend], ratio);
            ts_add_to_mean(&answers->overall.ratios[backend], ratio);
        }
    }
    if (overhead.ratios[TS_OMP].count + overhead.ratios[TS_OMPX].count != 0) {
        answers->families[answers->family_count++] = overhead;
    }
}

// Has no `fastest` if there is nothing to choose from, or if a time is marked. That one may be the
// best, since the quickest rival is the first whose sample is too short to tell from its launch.
static ts_winner winner_on(ts_points rivals, int backend) {
    ts_winner winner = {.backend = backend};
    size_t count = 0;
    for (const ts_point *point = rivals.first; point < rivals.end; point++) {
        const ts_cell *cell = &point->entry->cells[backend];
        const ts_summary_case **best =
            ts_is_peer(point->entry->benchmark) ? &winner.peer : &winner.fastest;
        if (cell->repetitions == 0) {
            continue;
        }
        if (!ts_is_comparable(cell)) {
            return (ts_winner){0};
        }
        count++;
        if (*best == NULL || cell->time.median < (*best)->cells[backend].time.median) {
            *best = point->entry;
        }
    }
    return count > 1 && winner.fastest != NULL ? winner : (ts_winner){0};
}

// On the first backend that has a peer, or else on the first that has a choice.
static ts_winner winner_of(ts_points rivals) {
    ts_winner chosen = {0};
    for (int backend = 0; backend < TS_BACKENDS && chosen.peer == NULL; backend++) {
        const ts_winner winner = winner_on(rivals, backend);
        chosen = chosen.fastest == NULL || winner.peer != NULL ? winner : chosen;
    }
    return chosen;
}

typedef struct {
    ts_winner *first;
    size_t count;
} winners;

// Returns those that stand for the family: of its first rivals with a peer, or else of its first.
static winners add_winners(ts_answers *answers, ts_points family) {
    winners chief = {0};
    bool chief_has_peer = false;
    for (ts_points rivals; ts_take_group(&family, TS_BY_RIVALS, &rivals) &&
                           rivals.first->entry->first_rival != TS_NO_RIVALS;) {
        winners own = {answers->winners + answers->winner_count, 0};
        bool has_peer = false;
        for (ts_points size; ts_take_group(&rivals, TS_BY_SETTINGS | TS_BY_TEAMS, &size);) {
            const ts_winner winner = winner_of(size);
            if (winner.fastest != NULL) {
                own.first[own.count++] = winner;
                has_peer |= winner.peer != NULL;
            }
        }
        answers->winner_count += own.count;
        if (chief.count == 0 || (has_peer && !chief_has_peer)) {
            chief = own;
            chief_has_peer = has_peer;
        }
    }
    return chief;
}

// Where not all sizes fit, each family keeps its first, its last, and some evenly between.
static void choose_brief_winners(const winners *chiefs, size_t families) {
    for (const winners *chief = chiefs; chief < chiefs + families; chief++) {
        const size_t room = BRIEF_WINNERS / families < 2 ? 2 : BRIEF_WINNERS / families;
        for (size_t i = 0; i < room; i++) {
            chief->first[i * (chief->count - 1) / (room - 1)].is_brief = true;
        }
    }
}

static size_t find_parts_at(const ts_summary *summary, ts_summary_case size,
                            double ns[TS_PARTS][TS_BACKENDS]) {
    size_t found = 0;
    for (int part = 0; part < TS_LAUNCH; part++) {
        size.benchmark = part_benchmarks[part];
        const ts_summary_case *entry = ts_find_case(summary, &size);
        for (int backend = 0; entry != NULL && backend < TS_BACKENDS; backend++) {
            const ts_cell *cell = &entry->cells[backend];
            ns[part][backend] = ts_is_comparable(cell) ? cell->time.median : 0;
            found += ts_is_comparable(cell);
        }
    }
    return found;
}

// At the first size that has most of them. One team would hand over to itself.
static void find_parts(const ts_summary *summary, ts_answers *answers) {
    size_t most = 0;
    for (const ts_summary_case *entry = summary->cases; entry < summary->cases + summary->count;
         entry++) {
        double ns[TS_PARTS][TS_BACKENDS] = {{0}};
        const bool is_floor = strcmp(entry->benchmark, part_benchmarks[TS_WORK]) == 0 ||
                              strcmp(entry->benchmark, part_benchmarks[TS_HAND_OFF]) == 0;
        const size_t found = is_floor && entry->teams > 1 ? find_parts_at(summary, *entry, ns) : 0;
        if (found > most) {
            most = found;
            memcpy(answers->parts_ns, ns, sizeof ns);
            answers->parts_size = entry;
        }
    }
    for (int backend = 0; backend < TS_BACKENDS; backend++) {
        answers->parts_ns[TS_LAUNCH][backend] = ts_launch_cost(summary, backend);
    }
}

ts_answers ts_find_answers(const ts_summary *summary) {
    ts_answers answers = {.families = ts_allocate(summary->count, sizeof *answers.families),
                          .winners = ts_allocate(summary->count, sizeof *answers.winners)};
    winners *chiefs = ts_allocate(summary->count, sizeof *chiefs);
    size_t chief_count = 0;
    const ts_points points = ts_sorted_points(summary, 1);
    ts_sort_by_size(points);
    for (ts_points rest = points, family; ts_take_group(&rest, TS_BY_FAMILY, &family);) {
        add_overhead(&answers, family);
        chiefs[chief_count] = add_winners(&answers, family);
        chief_count += chiefs[chief_count].count != 0;
    }
    choose_brief_winners(chiefs, chief_count);
    find_parts(summary, &answers);
    free(chiefs);
    free(points.first);
    return answers;
}

void ts_free_answers(ts_answers *answers) {
    free(answers->families);
    free(answers->winners);
}

bool ts_has_part(const ts_answers *answers, int part) {
    const double *ns = answers->parts_ns[part];
    return ns[TS_HIP] + ns[TS_OMP] + ns[TS_OMPX] > 0;
}

ts_text ts_format_part(const ts_answers *answers, int part, int backend) {
    const double scale = part == TS_LAUNCH ? 1000 : 1;
    const double time = answers->parts_ns[part][backend] / scale;
    const double hip = answers->parts_ns[part][TS_HIP] / scale;
    if (time == 0) {
        return ts_text_of("-");
    }
    return ts_text_of("%s %s%s", ts_format_number(time).text, part == TS_LAUNCH ? "us" : "ns",
                      backend == TS_HIP || hip == 0 ? "" : ts_text_of(" (%+.0f)", time - hip).text);
}

ts_text ts_explain_parts(const ts_answers *answers) {
    double added[TS_LAUNCH];
    for (int part = 0; part < TS_LAUNCH; part++) {
        const double *ns = answers->parts_ns[part];
        if (ns[TS_HIP] == 0 || ns[TS_OMP] == 0) {
            return ts_text_of("%s", answers->overall.ratios[TS_OMP].count == 0
                                        ? ""
                                        : "To split the overhead, run noSync, handoff and mutex "
                                          "together, with two teams or more.");
        }
        added[part] = ns[TS_OMP] - ns[TS_HIP];
    }
    if (added[TS_SECTION] < 0.05 * answers->parts_ns[TS_SECTION][TS_HIP]) {
        return (ts_text){""}; // there is next to nothing to split
    }
    return ts_text_of("omp adds %.0f ns to a section: %.0f in the work, %.0f in the hand-off and "
                      "%.0f elsewhere.",
                      added[TS_SECTION], added[TS_WORK], added[TS_HAND_OFF],
                      added[TS_SECTION] - added[TS_WORK] - added[TS_HAND_OFF]);
}

double ts_lead(const ts_winner *winner) {
    return winner->peer->cells[winner->backend].time.median /
           winner->fastest->cells[winner->backend].time.median;
}
