// Bounds the waits of the checked build. checks/calls.h gives a team its deadline.
#pragma once

#include "../isa/stop.h"
#include "../types.h"

#if defined(TS_CHECK)
#include "../isa/clock.h"

#if !defined(TS_CHECK_SECONDS)
#define TS_CHECK_SECONDS 10
#endif

#define TSI_QUOTED_NOW(text) #text
#define TSI_QUOTED(text) TSI_QUOTED_NOW(text)

// What to say of a call, in the user's file, that has waited too long.
#define TSI_COMPLAINT(name, causes)                                                                \
    __FILE__ ":" TSI_QUOTED(__LINE__) ": " name                                                    \
                                      " waited " TSI_QUOTED(TS_CHECK_SECONDS) " s. " causes

TS_FN tsi_deadline tsi_deadline_from_now(const char *complaint) {
    const tsi_deadline deadline = {tsi_seconds() + (TS_CHECK_SECONDS), complaint};
    return deadline;
}

TS_FN void tsi_check_deadline(tsi_deadline deadline) {
    if (deadline.complaint != NULL && tsi_seconds() > deadline.seconds) {
        tsi_stop(deadline.complaint);
    }
}
#endif

// Called in every loop of polls. It does nothing in an ordinary build.
TS_FN void tsi_check_wait(ts_team team) {
#if defined(TS_CHECK)
    tsi_check_deadline(team.deadline);
#else
    (void)team;
#endif
}
