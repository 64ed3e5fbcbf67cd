// A lock for single lanes: test-and-set, with a count of the waiters that tells each how long to
// sleep. The lanes of a wave that want the same locks form a group. Its first lane takes the locks
// once, and the group's lanes then run their blocks one after another.
#pragma once

#include "platform.h"

#include "../common/library/forms/lock.h"

// A word's operations need nothing of a team but its scope.
TS_FN ts_team tsi_any_team(void) {
    return tsi_team_of(0, 0, 0, 0, NULL);
}

TS_FN ts_word tsi_lock_add(ts_lock *lock, ts_word amount) {
    return ts_word_fetch_add(tsi_any_team(), &lock->word, amount, TS_RELAXED);
}

TS_FN ts_word tsi_lock_set(ts_lock *lock) {
    return tsi_word_fetch_or(tsi_any_team(), &lock->word, TSI_HELD, TS_WATCH);
}

TS_FN bool tsi_locker_try(tsi_locker *locker) {
    const ts_team team = tsi_any_team();
    const ts_word first = tsi_lock_set(locker->first);
    ts_word second = 0;
    if (!(first & TSI_HELD) && locker->second != locker->first) {
        second = tsi_lock_set(locker->second);
        if (second & TSI_HELD) {
            ts_word_add(team, &locker->first->word, 0U - TSI_HELD, TS_RELAXED);
        }
    }
    if (!tsi_locker_note(locker, first, second)) {
        return false;
    }
    ts_word_acquire(team, &locker->second->word); // pairs with each lock's last unlock
    return true;
}

TS_FN void tsi_locker_unlock(const tsi_locker *locker) {
    const ts_team team = tsi_any_team();
    // Pairs with the next holders' tries, of both locks.
    ts_word_add(team, &locker->first->word, 0U - tsi_locker_share(locker), TS_RELEASE);
    if (locker->second != locker->first) {
        ts_word_add(team, &locker->second->word, 0U - TSI_HELD, TS_RELAXED);
    }
}

// ---- The loop of TS_WITH_LOCK, which the lanes that entered it together leave together ----

typedef struct {
    tsi_locker locker;
    tsi_lanes wave;
    tsi_lanes group;      // empty once its blocks have run
    uint32_t rank;        // in the group, whose lane of rank 0 takes the locks
    uint32_t turn, turns; // of this round, in which the lane of that rank runs in each group
    bool holds;           // its group has the locks
    bool has_turns, goes_on;
} tsi_guard;

TS_FN tsi_guard tsi_guard_for_group(tsi_locker locker, tsi_lanes wave, tsi_lanes group) {
    const uint32_t rank = tsi_count_lanes(tsi_lanes_before(group));
    const tsi_guard guard = {locker, wave, group, rank, 0, 0, false, false, true};
    return guard;
}

TS_FN tsi_guard tsi_guard_for_one(ts_lock *lock) {
    const tsi_lanes wave = tsi_wave_active();
    return tsi_guard_for_group(tsi_locker_for(lock, lock), wave, tsi_wave_match(wave, lock));
}

TS_FN tsi_guard tsi_guard_for_two(ts_lock *a, ts_lock *b) {
    const tsi_locker locker = tsi_locker_for(a, b);
    const tsi_lanes wave = tsi_wave_active();
    return tsi_guard_for_group(
        locker, wave, tsi_wave_match(wave, locker.first) & tsi_wave_match(wave, locker.second));
}

TS_FN void tsi_guard_enter(tsi_guard *guard) {
    const bool tries = guard->rank == 0 && guard->group != 0;
    if (tries) {
        tsi_locker_back_off(&guard->locker);
    }
    tsi_wave_sync(guard->wave); // no lane wins a lock while another still sleeps
    const tsi_lanes winners = tsi_wave_ballot(guard->wave, tries && tsi_locker_try(&guard->locker));
    guard->holds = (winners & guard->group) != 0;
    guard->turn = 0;
    guard->turns = tsi_wave_most(guard->wave, guard->holds ? guard->rank + 1 : 0);
    guard->has_turns = winners != 0;
}

TS_FN bool tsi_guard_is_due(const tsi_guard *guard) {
    return guard->holds && guard->rank == guard->turn;
}

TS_FN void tsi_guard_pass_turn(tsi_guard *guard) {
    tsi_wave_sync(guard->wave); // orders a block before the group's next one, and before the unlock
    guard->has_turns = ++guard->turn < guard->turns;
}

TS_FN void tsi_guard_leave(tsi_guard *guard) {
    if (guard->holds && guard->rank == 0) {
        tsi_locker_unlock(&guard->locker);
    }
    guard->group = guard->holds ? 0 : guard->group;
    guard->goes_on = tsi_wave_ballot(guard->wave, guard->group != 0) != 0;
}

TS_FN void tsi_guard_end(const tsi_guard *guard) {
    tsi_require_block_ended(!guard->goes_on);
}
