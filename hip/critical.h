// A combining critical section, after Fatourou and Kallimanis (PPoPP 2012): the team whose turn it
// is runs the waiting teams' sections too, while the data is in its cache. Sections run in FIFO
// order. Tickets may wrap; fewer than 2^31 teams may wait.
#pragma once

#include "wait.h"

#include "../common/library/forms/critical.h"

// Posts the request and waits.
TS_FN tsi_posting tsi_critical_post(ts_team team, ts_critical *critical, ts_word ticket,
                                    uint64_t argument) {
    const ts_word *served = &critical->served.word;
    tsi_request *request = &critical->requests[ticket % TSI_CRITICAL_SLOTS];
    // Both waits pair with the release that ends a batch: the first so that the slot's last request
    // has been read, the second for the sections' data.
    if (tsi_wait_reach(team, served, ticket - TSI_CRITICAL_SLOTS + 1, TSI_CRITICAL_PACE) ==
        ticket) {
        // No one reads this, but a stamp left 2^32 tickets old would look new.
        ts_word_store(team, &request->posted, ticket + 1, TS_RELAXED);
        return TSI_TURN_AT_ONCE;
    }
    request->argument = argument;
    request->caller = team.id;
    ts_word_store(team, &request->posted, ticket + 1, TS_RELEASE); // pairs with the collection
    return tsi_wait_reach(team, served, ticket, TSI_CRITICAL_PACE) == ticket ? TSI_TURN_AFTER_WAIT
                                                                             : TSI_WAS_RUN;
}

// Lists the requests that follow `ticket`, a lane fetching each.
TS_FN void tsi_critical_collect(ts_team team, const ts_critical *critical, ts_word ticket) {
    for (uint32_t place = 1 + team.lane; place < TSI_CRITICAL_BATCH; place += team.size) {
        const ts_word follower = ticket + place;
        const tsi_request *request = &critical->requests[follower % TSI_CRITICAL_SLOTS];
        team.scratch->callers[place] = TSI_NO_CALLER;
        if (ts_word_load(team, &request->posted, TS_WATCH) == follower + 1) {
            ts_word_acquire(team, &request->posted); // pairs with the caller's post
            team.scratch->callers[place] = request->caller;
            team.scratch->cells[place] = request->argument;
        }
    }
}

TS_FN void ts_critical_run(ts_team team, ts_critical *critical, ts_section *section, void *data,
                           uint64_t argument) {
    tsi_check_before_lock(team, critical);
    ts_team_sync(team);
    tsi_check_after_lock(team, critical);
    ts_word ticket = 0;
    tsi_posting posting = TSI_WAS_RUN;
    if (ts_is_leader(team)) {
        ticket = ts_word_fetch_add(team, &critical->next.word, 1, TS_RELAXED);
        posting = tsi_critical_post(team, critical, ticket, argument);
    }
    posting = tsi_share_posting(team, posting, &ticket);
    if (posting == TSI_WAS_RUN) {
        return;
    }
    tsi_batch_begin(team, posting, argument);
    if (posting == TSI_TURN_AFTER_WAIT) {
        tsi_critical_collect(team, critical, ticket);
    }
    const uint32_t done = tsi_batch_run(team, section, data);
    if (ts_is_leader(team)) {
        // Pairs with the waits of these callers and of the next batch's first.
        ts_word_add(team, &critical->served.word, done, TS_RELEASE);
    }
}
