#include "case.h"

#include <string.h>

const char *const ts_grouping_names[TS_GROUPINGS] = {"device", "cu", "assumed"};

int ts_grouping_index(const char *name) {
    for (int index = 0; index < TS_GROUPINGS; index++) {
        if (strcmp(name, ts_grouping_names[index]) == 0) {
            return index;
        }
    }
    return -1;
}

ts_kernel ts_kernel_of(const ts_row *row, ts_grouping grouping) {
    return grouping == TS_ON_DEVICE ? row->kernel : row->local_kernel;
}

static void lay_out(const ts_trial *trial, uint32_t placing, ts_layout *layout) {
    const uint64_t guard = 256;
    const uint64_t placings = 16;
    const ts_job *job = &trial->job;
    layout->bytes[TS_REPORT] = sizeof(ts_report);
    layout->bytes[TS_RECORDS] = job->teams * sizeof(ts_team_record);
    layout->bytes[TS_STATE] = trial->plan.state_bytes;
    layout->bytes[TS_DATA] = trial->plan.data_bytes;
    layout->bytes[TS_EXTRA] = trial->plan.extra_bytes;
    layout->bytes[TS_TIMES] =
        job->flags & TS_TRACE ? sizeof(uint64_t) * TS_TRACE_EVENTS * job->teams * job->iters : 0;
    layout->total = guard + placing % placings * 2 * sizeof(tsi_far_line);
    for (size_t region = 0; region < TS_REGIONS; region++) {
        layout->offset[region] = layout->total;
        layout->total += (ts_divide_up(layout->bytes[region], guard) + 1) * guard;
    }
}

bool ts_plan_case(const ts_case *asked, uint32_t passes, ts_trial *trial, ts_layout *layout) {
    const ts_row *row = ts_find_row(asked->benchmark);
    const uint32_t objects = asked->objects != 0 ? asked->objects : TS_DEFAULT_OBJECTS;
    const bool counts_teams = asked->iters == 0;
    *trial = (ts_trial){
        .row = row,
        .job = {.teams = asked->teams,
                .threads = asked->threads,
                .ldst = asked->ldst,
                .iters = asked->iters,
                .groups = tsi_min(asked->teams, asked->cus),
                .param = row->param,
                .flags = row->flags | asked->flags | (counts_teams ? TS_RESIDENT : 0) |
                         (asked->grouping == TS_ON_REAL_CU ? TS_REAL_CUS : 0),
                .age = asked->flags & TS_WITNESS ? row->age : 0,
                .seed = asked->flags & TS_WITNESS ? asked->seed : 0},
        .plan = {.launches = 1, .items = row->has_objects ? objects : 0},
        .passes = ts_golden_of(row)->accumulates ? passes : 1,
    };
    if (!counts_teams) {
        ts_golden_of(row)->plan(trial);
    }
    trial->job.items = (uint32_t)trial->plan.items;
    lay_out(trial, asked->placing, layout);
    if (layout->total > TS_MOST_BYTES) {
        return ts_reject(&trial->verdict, TS_REFUSED,
                         "%s would need %.1f GiB with %u teams, %u threads, ldst %u and %u iters; "
                         "the limit is 2 GiB, so lower one of them",
                         row->name, (double)layout->total / (1 << 30), asked->teams, asked->threads,
                         asked->ldst, asked->iters);
    }
    return true;
}

ts_job ts_job_at(ts_job job, const ts_layout *layout, unsigned char *memory) {
    job.report = (ts_report *)(memory + layout->offset[TS_REPORT]);
    job.records = (ts_team_record *)(memory + layout->offset[TS_RECORDS]);
    job.state = memory + layout->offset[TS_STATE];
    job.data = (ts_word *)(memory + layout->offset[TS_DATA]);
    job.extra = memory + layout->offset[TS_EXTRA];
    job.trace = (uint64_t *)(memory + layout->offset[TS_TIMES]);
    return job;
}
