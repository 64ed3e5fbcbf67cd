#include "run.h"

#include <string.h>

typedef struct {
    ts_session *session;
    ts_run *run;
    ts_kernel kernel;
    ts_job job; // with device pointers
    ts_verdict *verdict;
} runner;

// Elsewhere two CUs may share an id, or one team span two caches.
static bool has_cu_ids(const ts_device *device) {
    static const char *const known[] = {"sm_", "gfx90a", "gfx942", "gfx950"};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        if (strncmp(device->arch, known[i], strlen(known[i])) == 0) {
            return true;
        }
    }
    return false;
}

static uint32_t most_teams(const ts_session *session, ts_kernel kernel, uint32_t threads) {
    const ts_launcher *launcher = session->launcher;
    return launcher->most_teams == NULL ? UINT32_MAX : launcher->most_teams(kernel, threads);
}

static bool refuse_teams(uint32_t teams, uint32_t fit, ts_verdict *verdict) {
    return ts_reject(verdict, TS_REFUSED,
                     "it needs all %u teams resident, and only %u fit; ask for that many, or for "
                     "--teams max",
                     teams, fit);
}

bool ts_admit_case(const ts_session *session, const ts_case *asked, uint32_t passes, ts_run *run) {
    memset(&run->result, 0, sizeof run->result);
    ts_verdict *verdict = &run->result.verdict;
    if (!ts_plan_case(asked, passes, &run->trial, &run->layout)) {
        *verdict = run->trial.verdict;
        return false;
    }
    const ts_kernel kernel = ts_kernel_of(run->trial.row, asked->grouping);
    if (!session->launcher->has(kernel)) {
        return ts_reject(
            verdict, TS_REFUSED,
            "this backend has no %s with --scope %s on this device; see docs/benchmarks.md",
            asked->benchmark, ts_grouping_names[asked->grouping]);
    }
    if (asked->grouping == TS_ON_REAL_CU && !has_cu_ids(&session->device)) {
        return ts_reject(verdict, TS_REFUSED,
                         "--scope cu needs the CU ids and caches of gfx90a, gfx942, gfx950 or an "
                         "NVIDIA GPU, and this is %s",
                         session->device.arch);
    }
    if (asked->threads > session->most_threads) {
        return ts_reject(verdict, TS_REFUSED,
                         "this backend's teams have at most %u threads here; ask for that many, or "
                         "for --threads max",
                         session->most_threads);
    }
    const uint32_t most = most_teams(session, kernel, asked->threads);
    return asked->teams <= most || asked->iters == 0 || refuse_teams(asked->teams, most, verdict);
}

static void prepare(const runner *self) {
    const ts_layout *layout = &self->run->layout;
    ts_trial *trial = &self->run->trial;
    memset(self->session->on_host, TS_POISON_BYTE, layout->total);
    trial->job = ts_job_at(trial->job, layout, self->session->on_host);
    memset(trial->job.report, 0, layout->bytes[TS_REPORT]);
    memset(trial->job.extra, 0, layout->bytes[TS_EXTRA]);
    ts_word *state = trial->job.state;
    for (uint64_t i = 0, words = layout->bytes[TS_STATE] / sizeof *state; i < words; i++) {
        state[i] = trial->job.age;
    }
    if (trial->job.iters != 0) {
        ts_golden_of(trial->row)->prepare(trial);
    }
}

static bool upload(const runner *self) {
    const ts_session *session = self->session;
    return session->runtime->copy(session->on_device, session->on_host, self->run->layout.total,
                                  TS_TO_DEVICE, self->verdict);
}

static bool begin(ts_session *session, const ts_case *asked, uint32_t passes, ts_run *run,
                  runner *self) {
    *self = (runner){.session = session, .run = run, .verdict = &run->result.verdict};
    if (!ts_admit_case(session, asked, passes, run) ||
        !ts_reserve(session, run->layout.total, self->verdict)) {
        return false;
    }
    prepare(self);
    self->kernel = ts_kernel_of(run->trial.row, asked->grouping);
    self->job = ts_job_at(run->trial.job, &run->layout, session->on_device);
    return upload(self);
}

static bool all_were_resident(const runner *self) {
    uint32_t *fit = &self->run->result.fit;
    if (!(self->job.flags & TS_RESIDENT)) {
        return true;
    }
    if (!self->session->runtime->copy(fit, &self->job.report->roll.fit, sizeof *fit, TS_TO_HOST,
                                      self->verdict)) {
        return false;
    }
    if (*fit == 0) {
        return ts_reject(self->verdict, TS_FAILED, "the kernel never ran");
    }
    *fit = tsi_min(*fit, most_teams(self->session, self->kernel, self->job.threads));
    return *fit == self->job.teams || self->job.iters == 0 ||
           refuse_teams(self->job.teams, *fit, self->verdict);
}

static bool launch_empty(const runner *self, uint64_t *ns) {
    ts_job empty = self->job;
    empty.iters = 0;
    return self->session->launcher->launch(self->kernel, empty, 1, ns, self->verdict);
}

static bool launch_pass(const runner *self) {
    uint64_t ns = 0;
    const bool launched = self->session->launcher->launch(
        self->kernel, self->job, (uint32_t)self->run->trial.plan.launches, &ns, self->verdict);
    self->run->result.ns += ns;
    return launched && all_were_resident(self);
}

static void check_guards(const runner *self) {
    const ts_layout *layout = &self->run->layout;
    uint64_t at = 0;
    for (size_t region = 0; region <= TS_REGIONS; region++) {
        for (const uint64_t end = region < TS_REGIONS ? layout->offset[region] : layout->total;
             at < end; at++) {
            if (self->session->on_host[at] != TS_POISON_BYTE) {
                ts_reject(&self->run->trial.verdict, TS_FAILED,
                          "the kernel wrote outside its buffers");
            }
        }
        at += region < TS_REGIONS ? layout->bytes[region] : 0;
    }
}

static void finish(const runner *self) {
    const ts_session *session = self->session;
    ts_trial *trial = &self->run->trial;
    ts_result *result = &self->run->result;
    if (session->runtime->copy(session->on_host, session->on_device, self->run->layout.total,
                               TS_TO_HOST, self->verdict)) {
        check_guards(self);
        ts_judge(trial, session->device.is_gpu);
        result->verdict = trial->verdict;
        result->operations = trial->plan.operations;
        result->digest = trial->digest;
        result->lanes = trial->job.records[0].lanes;
        result->observed = trial->job.report->observed;
    }
}

// The first empty launch warms up; the quicker of the next two is the cost of a launch.
void ts_sample_case(ts_session *session, const ts_case *asked, ts_run *run) {
    runner self;
    uint64_t first = 0;
    uint64_t second = 0;
    if (!begin(session, asked, 1, run, &self) || !launch_empty(&self, &first) ||
        !all_were_resident(&self) || asked->iters == 0) {
        return;
    }
    if (launch_empty(&self, &first) && launch_empty(&self, &second) && launch_pass(&self)) {
        run->result.launch_ns = first < second ? first : second;
        finish(&self);
    }
}

void ts_repeat_case(ts_session *session, const ts_case *asked, uint32_t passes, ts_run *run) {
    runner self;
    if (!begin(session, asked, passes, run, &self)) {
        return;
    }
    const bool accumulates = ts_golden_of(run->trial.row)->accumulates;
    for (uint32_t pass = 0; pass < passes && launch_pass(&self); pass++) {
        const bool is_last = pass + 1 == passes;
        self.job.launch += accumulates;
        if (is_last || !accumulates) {
            finish(&self);
        }
        if (self.verdict->status == TS_PASSED && !is_last && !accumulates) {
            prepare(&self);
            upload(&self);
        }
        if (self.verdict->status != TS_PASSED) {
            return;
        }
    }
}
