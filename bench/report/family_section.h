// The page's section for each family: its chart, and behind that the details.
#pragma once

#include "answers.h"
#include "formats.h"
#include "groups.h"

// `answers` has those of each run, and `points` the sorted cases of all.
void ts_write_family_sections(FILE *file, const ts_runs *runs, const ts_answers *answers,
                              ts_points points);
