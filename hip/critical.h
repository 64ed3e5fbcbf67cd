// A combining critical section, after Fatourou and Kallimanis (PPoPP 2012): the team whose turn it
// is runs the waiting teams' sections too, while the data is in its cache. Sections run in FIFO
// order. Tickets may wrap; fewer than 2^31 teams may wait.
#pragma once

#include "wait.h"

#define TS_NO_CALLER UINT32_MAX

// A combined section is several times quicker than a hand-off.
enum { TS_CRITICAL_PACE = 8 };

// Posts the request and waits. Returns true if its turn has come and no one has run it.
TS_FN bool ts_critical_queue(ts_team team, ts_critical *critical, ts_word ticket,
                             uint64_t argument) {
    const ts_word *served = &critical->served.word;
    ts_request *request = &critical->requests[ticket % TS_CRITICAL_SLOTS];
    // Both waits pair with the release that ends a batch: the first so that the slot's last request
    // has been read, the second for the sections' data.
    if (ts_wait_reach(team, served, ticket - TS_CRITICAL_SLOTS + 1, TS_CRITICAL_PACE) == ticket) {
        // No one reads this, but a stamp left 2^32 tickets old would look new.
        ts_word_store(team, &request->posted, ticket + 1, TS_RELAXED);
        return true;
    }
    request->argument = argument;
    request->caller = team.id;
    ts_word_store(team, &request->posted, ticket + 1, TS_RELEASE); // pairs with the collection
    return ts_wait_reach(team, served, ticket, TS_CRITICAL_PACE) == ticket;
}

// Lists in scratch this team's request and those that follow it, a lane fetching each. The list
// ends at the first that is not posted yet.
TS_FN void ts_critical_collect(ts_team team, const ts_critical *critical, ts_word ticket,
                               uint64_t argument) {
    if (ts_is_leader(team)) {
        team.scratch->callers[0] = team.id;
        team.scratch->arguments[0] = argument;
        team.scratch->callers[TS_CRITICAL_BATCH] = TS_NO_CALLER;
    }
    for (uint32_t place = 1 + team.lane; place < TS_CRITICAL_BATCH; place += team.size) {
        const ts_word follower = ticket + place;
        const ts_request *request = &critical->requests[follower % TS_CRITICAL_SLOTS];
        team.scratch->callers[place] = TS_NO_CALLER;
        if (ts_word_load(team, &request->posted, TS_WATCH) == follower + 1) {
            ts_word_acquire(team, &request->posted); // pairs with the caller's post
            team.scratch->callers[place] = request->caller;
            team.scratch->arguments[place] = request->argument;
        }
    }
    ts_team_sync(team);
}

// The whole team calls this, with one argument. It returns when `section(some team, data, this
// team's id, argument)` has run alone. The section sees what the caller wrote before the call, and
// the caller sees what the section wrote. All callers pass the same section and equivalent data.
// A section must not call ts_critical_run, since the batch lives in the team's scratch.
TS_FN void ts_critical_run(ts_team team, ts_critical *critical, ts_section *section, void *data,
                           uint64_t argument) {
    ts_team_sync(team);
    ts_word ticket = 0;
    bool combines = false;
    if (ts_is_leader(team)) {
        ticket = ts_word_fetch_add(team, &critical->next.word, 1, TS_RELAXED);
        combines = ts_critical_queue(team, critical, ticket, argument);
    }
    if (!ts_team_share(team, combines)) {
        return;
    }
    ts_critical_collect(team, critical, ts_team_share(team, ticket), argument);
    uint32_t done = 0;
    do {
        section(team, data, team.scratch->callers[done], team.scratch->arguments[done]);
        ts_team_sync(team);
    } while (team.scratch->callers[++done] != TS_NO_CALLER);
    if (ts_is_leader(team)) {
        ts_word_add(team, &critical->served.word, done,
                    TS_RELEASE); // pairs with the callers' waits
    }
}
