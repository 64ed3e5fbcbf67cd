// What a run says about the two questions: what OpenMP costs, and which primitive to use.
#pragma once

#include "text.h"

// Times over hip's, without the peers.
typedef struct {
    const char *family;
    ts_mean ratios[TS_BACKENDS];
} ts_overhead;

// The fastest of some rivals at one size, on one backend.
typedef struct {
    const ts_summary_case *fastest; // never a peer
    const ts_summary_case *peer;    // the fastest of those, or NULL
    int backend;
    bool is_brief; // among those that fit on one screen
} ts_winner;

enum { TS_WORK, TS_HAND_OFF, TS_SECTION, TS_LAUNCH, TS_PARTS };

typedef struct {
    ts_overhead overall;
    ts_overhead *families; // those that have a ratio
    size_t family_count;
    ts_winner *winners; // family by family
    size_t winner_count;
    double parts_ns[TS_PARTS][TS_BACKENDS]; // 0 for what was not measured
    const ts_summary_case *parts_size;      // NULL if only the launch was
} ts_answers;

ts_answers ts_find_answers(const ts_summary *summary);
void ts_free_answers(ts_answers *answers);

extern const char *const ts_part_names[TS_PARTS];

bool ts_has_part(const ts_answers *answers, int part);

// Such as "222 ns (+38)", with what it adds to hip's; "-" if it was not measured.
ts_text ts_format_part(const ts_answers *answers, int part, int backend);

// A sentence on how the parts add up, or on how to measure them. It may be empty.
ts_text ts_explain_parts(const ts_answers *answers);

// The peer's time over the winner's.
double ts_lead(const ts_winner *winner);

// Ends a terminal's output.
void ts_print_answers(FILE *file, const ts_summary *summary);

// For the page: the summary, and a table of winners.
void ts_write_answers(FILE *file, const ts_summary *summary, const ts_answers *answers);
void ts_write_winners(FILE *file, const ts_summary *summary, const ts_winner *first,
                      const ts_winner *end, bool only_brief);
