#include "golden.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const ts_golden *ts_golden_of(const ts_row *row) {
#define GOLDEN_ADDRESS(name) &ts_golden_##name,
    static const ts_golden *const families[] = {TS_FAMILIES(GOLDEN_ADDRESS)};
    return families[row->family];
}

void ts_prepare_zeroes(ts_trial *trial) {
    memset(trial->job.data, 0, trial->plan.data_bytes);
}

// FNV-1a's step on whole words, in four interleaved streams for speed.
void ts_digest(ts_trial *trial, const void *words, uint64_t bytes) {
    const uint64_t prime = 0x100000001B3;
    const ts_word *word = words;
    uint64_t streams[4] = {1, 2, 3, 4};
    for (uint64_t i = 0; i < bytes / sizeof *word; i++) {
        streams[i % 4] = (streams[i % 4] ^ word[i]) * prime;
    }
    for (size_t i = 0; i < 4; i++) {
        trial->digest = (trial->digest ^ streams[i]) * 0x9E3779B97F4A7C15;
        trial->digest ^= trial->digest >> 29;
    }
}

ts_word *ts_new_counters(ts_trial *trial, uint64_t count) {
    ts_word *counters = calloc(count, sizeof *counters);
    if (counters == NULL) {
        ts_reject(&trial->verdict, TS_REFUSED, "the host is out of memory");
    }
    return counters;
}

bool ts_expect(ts_trial *trial, const char *what, uint64_t index, uint64_t found,
               uint64_t expected) {
    return found == expected ||
           ts_reject(&trial->verdict, TS_FAILED, "%s[%" PRIu64 "] = %" PRIu64 ", expected %" PRIu64,
                     what, index, found, expected);
}

static bool check_team_records(ts_trial *trial, bool on_gpu) {
    const ts_job *job = &trial->job;
    for (uint32_t id = 0; id < job->teams; id++) {
        const ts_team_record record = job->records[id];
        if (record.on_gpu > 1) {
            return ts_reject(&trial->verdict, TS_FAILED, "team %u never ran", id);
        }
        if (record.on_gpu != on_gpu) {
            return ts_reject(&trial->verdict, TS_FAILED, "the kernel ran on the %s instead",
                             record.on_gpu ? "GPU" : "CPU");
        }
        if (record.teams != job->teams || (on_gpu && record.lanes != job->threads)) {
            return ts_reject(
                &trial->verdict, TS_REFUSED,
                "the runtime launched %u teams of %u threads instead; ask for no more than that",
                record.teams, record.lanes);
        }
    }
    return true;
}

void ts_judge(ts_trial *trial, bool on_gpu) {
    static const char *const faults[TS_FAULT_KINDS] = {
        [TS_FAULT_TOO_MANY] = "more teams were inside together than the lock allows",
        [TS_FAULT_TOO_FEW] = "fewer readers were admitted together than the lock allows",
        [TS_FAULT_TORN] = "a reader saw a torn value",
        [TS_FAULT_STALE] = "a team saw stale data",
        [TS_FAULT_EARLY] = "a team passed a barrier before all had arrived",
        [TS_FAULT_RESULT] = "an operation returned a wrong result",
        [TS_FAULT_FORBIDDEN] = "a forbidden outcome appeared",
        [TS_FAULT_PLACEMENT] = "a team changed CU, or the CU ids are not usable",
    };
    if (!check_team_records(trial, on_gpu)) {
        return;
    }
    for (size_t fault = 0; fault < TS_FAULT_KINDS; fault++) {
        if (trial->job.report->faults[fault] != 0) {
            ts_reject(&trial->verdict, TS_FAILED, "%s", faults[fault]);
        }
    }
    ts_golden_of(trial->row)->check(trial);
}
