// A channel from one team to another, with no fence on either side.
//
// Each 8-byte word carries 4 bytes of an item and a stamp, which is the message's number. A word is
// written and read whole, so a receiver that sees the stamp has the data too. The same idea is in
// NCCL's LL protocol. Messages go round a ring of slots, and a slot's stamps differ from lap to
// lap.
//
// The sender must not reuse a slot until every lane of the receiver has read it. So after every
// second message those lanes meet before their leader writes the count of messages received, and
// the sender believes only the even part of that count.
#pragma once

#include "../internal/bytes.h"
#include "../isa/pause.h"
#include "relaxed.h"
#include "team.h"

enum { TSI_MESSAGES_PER_MEETING = TSI_CHANNEL_SLOTS / 2 };

TS_FN ts_channel ts_channel_open(ts_team team, void *memory, uint32_t index, uint32_t lanes,
                                 uint32_t item_bytes) {
    if (lanes == 0 || lanes > team.size || item_bytes == 0) {
        tsi_stop(
            "a channel has from 1 lane to as many as its teams have threads, and no empty items");
    }
    ts_channel channel;
    channel.counts = (tsi_channel_counts *)((unsigned char *)memory +
                                            index * TS_CHANNEL_BYTES(lanes, item_bytes));
    channel.words = (tsi_wide *)(channel.counts + 1);
    channel.lanes = lanes;
    channel.item_bytes = item_bytes;
    tsi_wide counts = 0; // as an earlier launch left them
    if (ts_is_leader(team)) {
        counts = tsi_relaxed_read(team, &channel.counts->sent.value) << 32 |
                 (ts_word)tsi_relaxed_read(team, &channel.counts->received.value);
    }
    counts = tsi_team_share_wide(team, counts);
    channel.sent = (ts_word)(counts >> 32);
    channel.received = channel.acknowledged = (ts_word)counts;
    return channel;
}

// The word of this lane that carries the bytes from `at` on, of the message numbered `stamp`.
TS_FN tsi_wide *tsi_channel_word(ts_team team, const ts_channel *channel, ts_word stamp,
                                 uint32_t at) {
    const uint32_t item_words = (channel->item_bytes + 3) / 4;
    return channel->words +
           (size_t)((stamp % TSI_CHANNEL_SLOTS * item_words + at / 4) * channel->lanes + team.lane);
}

// The leader records that one more message has passed. The checked build makes sure that the handle
// knew of the last.
TS_FN void tsi_channel_count(ts_team team, tsi_wide_line *count, ts_word messages) {
#if defined(TS_CHECK)
    if ((ts_word)tsi_relaxed_read(team, &count->value) + 1 != messages) {
        tsi_stop(
            "a channel has one sender and one receiver, neither uses a copy of its handle, and "
            "its memory is large enough and zeroed");
    }
#endif
    tsi_relaxed_write(team, &count->value, messages);
}

// The receiver does not wait for a lane that has no item, and so can be ahead of it.
TS_FN bool tsi_channel_is_full(const ts_channel *channel) {
    const ts_word read_by_all =
        channel->acknowledged / TSI_MESSAGES_PER_MEETING * TSI_MESSAGES_PER_MEETING;
    return (int32_t)(channel->sent - read_by_all) >= TSI_CHANNEL_SLOTS;
}

TS_FN void ts_channel_send(ts_team team, TSI_NOESCAPE ts_channel *channel,
                           TSI_NOESCAPE const void *item) {
    const tsi_wide *received = &channel->counts->received.value;
    while (tsi_channel_is_full(channel)) {
        tsi_check_wait(team);
        ts_pause(0);
        channel->acknowledged = (ts_word)tsi_relaxed_read(team, received);
    }
    const ts_word stamp = ++channel->sent;
    if (team.lane < channel->lanes) {
        for (uint32_t at = 0; at < channel->item_bytes; at += 4) {
            uint32_t data = 0;
            tsi_copy_word(&data, (const unsigned char *)item + at, channel->item_bytes - at);
            tsi_relaxed_write(team, tsi_channel_word(team, channel, stamp, at),
                              (tsi_wide)stamp << 32 | data);
        }
    }
    if (ts_is_leader(team)) {
        tsi_channel_count(team, &channel->counts->sent, stamp);
    }
    // Nothing waits for this read until the next send.
    if (tsi_channel_is_full(channel)) {
        channel->acknowledged = (ts_word)tsi_relaxed_read(team, received);
    }
}

// Copies this lane's words of the next message, and returns 0 if they all had its stamp.
TS_FN ts_word tsi_channel_poll(ts_team team, const ts_channel *channel, unsigned char *item) {
    const ts_word stamp = channel->received + 1;
    ts_word lacking = 0;
    if (team.lane < channel->lanes) {
        for (uint32_t at = 0; at < channel->item_bytes; at += 4) {
            const tsi_wide word =
                tsi_relaxed_read(team, tsi_channel_word(team, channel, stamp, at));
            const uint32_t data = (uint32_t)word;
            tsi_copy_word(item + at, &data, channel->item_bytes - at);
            lacking |= (ts_word)(word >> 32) ^ stamp;
        }
    }
    return lacking;
}

// No read depends on another, so all the words of one round of polls travel together.
TS_FN void ts_channel_receive_each(ts_team team, TSI_NOESCAPE ts_channel *channels, uint32_t count,
                                   TSI_NOESCAPE void *items) {
    for (;; ts_pause(0)) {
        ts_word lacking = 0;
        unsigned char *item = (unsigned char *)items;
        for (uint32_t n = 0; n < count; item += channels[n++].item_bytes) {
            lacking |= tsi_channel_poll(team, &channels[n], item);
        }
        if (lacking == 0) {
            break;
        }
        tsi_check_wait(team);
    }
    bool must_meet = false;
    for (uint32_t n = 0; n < count; n++) {
        must_meet |= ++channels[n].received % TSI_MESSAGES_PER_MEETING == 0;
    }
    if (must_meet) {
        ts_team_sync(team); // every lane has read the slots that the leader now frees
    }
    if (ts_is_leader(team)) {
        for (uint32_t n = 0; n < count; n++) {
            tsi_channel_count(team, &channels[n].counts->received, channels[n].received);
        }
    }
}

TS_FN void ts_channel_receive(ts_team team, TSI_NOESCAPE ts_channel *channel,
                              TSI_NOESCAPE void *item) {
    ts_channel_receive_each(team, channel, 1, item);
}
