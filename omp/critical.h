// A combining critical section, after Fatourou and Kallimanis (PPoPP 2012).
//
// A lock moves the data to each holder's cache in turn. Here the teams take tickets and post their
// requests, and the team whose turn it is runs the requests behind it too, while it has the data.
// Sections run in the order of their tickets. Tickets may wrap; fewer than 2^31 teams may wait.
#pragma once

#include "wait.h"

#include "../common/library/forms/critical.h"

// The leader posts its request, and waits until its turn has come or another team has run it.
TS_FN tsi_posting tsi_critical_post(ts_team team, ts_critical *critical, ts_word ticket,
                                    uint64_t argument) {
    const ts_word *served = &critical->served.word;
    tsi_request *request = &critical->requests[ticket % TSI_CRITICAL_SLOTS];
    const ts_word frees_the_slot = ticket - TSI_CRITICAL_SLOTS + 1;
    // Pairs with the end of the batch that read the slot's last request.
    if (tsi_wait_reach(team, served, frees_the_slot, TSI_CRITICAL_PACE) == ticket) {
        // No team reads this stamp, but one that was left 2^32 tickets old would look new.
#pragma omp atomic write relaxed
        request->posted = ticket + 1;
        return TSI_TURN_AT_ONCE;
    }
    request->argument = argument;
    request->caller = team.id;
    ts_flush_release(); // pairs with the collection
#pragma omp atomic write relaxed
    request->posted = ticket + 1;
    // Pairs with the end of the batch that ran this request, or the one before it.
    return tsi_wait_reach(team, served, ticket, TSI_CRITICAL_PACE) == ticket ? TSI_TURN_AFTER_WAIT
                                                                             : TSI_WAS_RUN;
}

// Lists the requests that follow `ticket`, a lane fetching each.
TS_FN void tsi_critical_collect(ts_team team, const ts_critical *critical, ts_word ticket) {
    for (uint32_t place = 1 + team.lane; place < TSI_CRITICAL_BATCH; place += team.size) {
        const tsi_request *request = &critical->requests[(ticket + place) % TSI_CRITICAL_SLOTS];
        team.scratch->callers[place] = TSI_NO_CALLER;
        ts_word posted;
#pragma omp atomic read relaxed
        posted = request->posted;
        if (posted == ticket + place + 1) {
            ts_flush_acquire(); // pairs with the caller's post
            team.scratch->callers[place] = request->caller;
            team.scratch->cells[place] = request->argument;
        }
    }
}

TS_FN void ts_critical_run(ts_team team, ts_critical *critical, ts_section *section, void *data,
                           uint64_t argument) {
    tsi_check_before_lock(team, critical);
    ts_word ticket = 0;
    tsi_posting posting = TSI_WAS_RUN;
    ts_team_sync(team);
    tsi_check_after_lock(team, critical);
    if (ts_is_leader(team)) {
#pragma omp atomic capture relaxed
        ticket = critical->next.word++;
        posting = tsi_critical_post(team, critical, ticket, argument);
    }
    posting = tsi_share_posting(team, posting, &ticket);
    if (posting != TSI_WAS_RUN) {
        tsi_batch_begin(team, posting, argument);
        if (posting == TSI_TURN_AFTER_WAIT) {
            tsi_critical_collect(team, critical, ticket);
        }
        const uint32_t done = tsi_batch_run(team, section, data);
        if (ts_is_leader(team)) {
            ts_flush_release(); // pairs with the waits of these callers and of all later ones
#pragma omp atomic update relaxed
            critical->served.word += done;
        }
    }
}
