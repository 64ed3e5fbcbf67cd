// Makes a summary of a result document. Free the summary even if the document is refused.
#pragma once

#include "summary.h"

// Takes over the document.
bool ts_summarize(json_t *document, const char *source, ts_summary *summary, ts_verdict *verdict);

bool ts_load_summary(const char *path, ts_summary *summary, ts_verdict *verdict);
