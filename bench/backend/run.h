// Runs one case from preparation to verdict.
#pragma once

#include "session.h"

typedef struct {
    ts_trial trial; // its pointers lead into the session's host buffer
    ts_layout layout;
    ts_result result;
} ts_run;

// Plans the case, and refuses it if this backend or device cannot run it.
bool ts_admit_case(const ts_session *session, const ts_case *asked, uint32_t passes, ts_run *run);

// Times one pass, and apart from it an empty launch.
void ts_sample_case(ts_session *session, const ts_case *asked, ts_run *run);

// Times `passes` passes together, and launches nothing else.
void ts_repeat_case(ts_session *session, const ts_case *asked, uint32_t passes, ts_run *run);
