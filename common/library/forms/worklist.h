// A work list in rounds, as in Pai and Pingali's IrGL (OOPSLA 2016). Lanes append to one array
// while they take from another, and a barrier swaps the two. So an add needs no fence, a take needs
// no atomic, and all work is done when a round is empty.
#pragma once

#include "../internal/bytes.h"
#include "barrier.h"
#include "relaxed.h"

// Each model defines this, for any lanes to call. It adds 1 to the size of that number, and returns
// the value before.
TS_FN tsi_wide tsi_worklist_draw(ts_team team, tsi_far_wide *sizes, uint32_t filling);

TS_FN ts_worklist ts_worklist_at(void *memory, uint32_t capacity, uint32_t item_bytes) {
    tsi_worklist_header *header = (tsi_worklist_header *)memory;
    const ts_worklist list = {header, (unsigned char *)(header + 1), capacity, item_bytes, 0, 0, 0,
                              0};
    return list;
}

TS_FN unsigned char *tsi_worklist_item(const ts_worklist *list, uint32_t round, uint32_t index) {
    return list->items + ((size_t)(round % 2) * list->capacity + index) * list->item_bytes;
}

TS_FN bool ts_worklist_add(ts_team team, TSI_NOESCAPE const ts_worklist *list,
                           TSI_NOESCAPE const void *item) {
    const tsi_wide index = tsi_worklist_draw(team, list->header->sizes, list->filling);
    if (index < list->capacity) {
        tsi_copy_to_global(tsi_worklist_item(list, list->round + 1, (uint32_t)index), item,
                           list->item_bytes);
    }
    return index < list->capacity;
}

// Items are dealt to the teams in runs, so that a wave reads neighbours and a small round still
// reaches many CUs. No team needs to know the size of another.
TS_FN uint64_t tsi_worklist_index(ts_team team, const ts_worklist *list) {
    enum { RUN = TSI_ON_GPU ? 32 : 2 };
    return ((uint64_t)(list->place / RUN) * team.count + team.id) * RUN + list->place % RUN;
}

TS_FN bool ts_worklist_take(ts_team team, TSI_NOESCAPE ts_worklist *list, TSI_NOESCAPE void *item) {
    const uint64_t index = tsi_worklist_index(team, list);
    if (index < list->size) {
        tsi_copy_from_global(item, tsi_worklist_item(list, list->round, (uint32_t)index),
                             list->item_bytes);
        list->place += team.size;
    }
    return index < list->size;
}

// Each of these mistakes would lose items, or bring old ones back.
TS_FN void tsi_worklist_check(ts_team team, const ts_worklist *list) {
    if (tsi_worklist_index(team, list) < list->size) {
        tsi_stop("every thread calls ts_worklist_take until it returns false, in every round");
    }
    tsi_mark_last_lane(team);
    ts_team_sync(team);
    if (ts_is_leader(team)) {
        tsi_require_last_lane(team);
        if (list->round == 0 && list->header->is_running.value) {
            tsi_stop("a work list that was left before its end is zeroed, and gets new handles");
        }
    }
}

// Follows a barrier. Returns whether the new round has items.
TS_FN bool tsi_worklist_swap(ts_team team, TSI_NOESCAPE ts_worklist *list) {
    tsi_worklist_header *header = list->header;
    const tsi_wide added = header->sizes[list->filling].value;
    list->size = added < list->capacity ? (uint32_t)added : list->capacity;
    list->place = team.lane;
    if (team.id == 0 && ts_is_leader(team)) {
        header->sizes[(list->filling + 2) % 3].value = 0; // every lane read it a round ago
        header->is_running.value = list->size != 0;
    }
    if (list->size != 0) {
        list->filling = (list->filling + 1) % 3;
        list->round += list->round == UINT32_MAX ? 3 : 1; // past 0, to the same array
    }
    return list->size != 0;
}

TS_FN bool ts_worklist_next_round(ts_team team, TSI_NOESCAPE ts_worklist *list) {
    tsi_worklist_check(team, list);
    ts_barrier_sync(team, &list->header->barrier);
    if (tsi_worklist_swap(team, list)) {
        return true;
    }
    // No lane may add to a new run while another has yet to learn that this one is over.
    ts_barrier_sync(team, &list->header->barrier);
    list->filling = list->round = 0;
    return false;
}
