// HeteroSync's command line and output lines. Simulators run this, so it starts no other process or
// thread of its own, and makes exactly ten launches.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "../arguments.h"
#include "commands.h"
#include "run.h"

enum { PASSES = 10 };

#define USAGE "NAME LDST TEAMS ITERS [--scope device|cu|assumed] [--device N|gpu|cpu] [--threads N]"

static bool parse_option(const char *name, const char *value, ts_case *asked, int *device,
                         ts_verdict *verdict) {
    if (strcmp(name, "--scope") == 0) {
        return ts_parse_grouping(value, &asked->grouping, verdict);
    }
    if (strcmp(name, "--device") == 0) {
        return ts_parse_device(value, device, verdict);
    }
    if (strcmp(name, "--threads") == 0) {
        return ts_parse_count(value, name, 1, TS_MOST_THREADS, &asked->threads, verdict);
    }
    return ts_reject(verdict, TS_REFUSED, "unknown option '%.40s'; the arguments are " USAGE, name);
}

// Not getopt, which would take a count of -1 for an option.
static bool parse(int argc, char **argv, ts_case *asked, int *device, ts_verdict *verdict) {
    const char *words[4];
    int count = 0;
    for (int i = 1; i < argc; i++) {
        if (strncmp(argv[i], "--", 2) != 0) {
            words[count++ % 4] = argv[i];
            continue;
        }
        char *name = argv[i];
        char *equals = strchr(name, '=');
        const char *value = "";
        if (equals != NULL) {
            *equals = '\0';
            value = equals + 1;
        } else if (i + 1 < argc) {
            value = argv[++i];
        }
        if (!parse_option(name, value, asked, device, verdict)) {
            return false;
        }
    }
    if (count != 4) {
        return ts_reject(verdict, TS_REFUSED, "the arguments are " USAGE);
    }
    if (ts_find_row(words[0]) == NULL) {
        return ts_reject_benchmark(words[0], verdict);
    }
    snprintf(asked->benchmark, sizeof asked->benchmark, "%s", words[0]);
    return ts_parse_count(words[1], "LDST", 0, TS_MOST_LDST, &asked->ldst, verdict) &&
           ts_parse_count(words[2], "TEAMS", 1, TS_MOST_TEAMS, &asked->teams, verdict) &&
           ts_parse_count(words[3], "ITERS", 1, TS_MOST_ITERS, &asked->iters, verdict);
}

static void print_heading(const ts_device *device, const ts_case *asked, const ts_trial *trial) {
    const uint32_t teams_per_cu = TS_MOST_THREADS / asked->threads;
    const uint64_t block_words = (uint64_t)asked->threads * (asked->ldst + 1);
    const uint64_t words = trial->plan.data_bytes / sizeof(ts_word);
    printf("GPU Compute Capability: %u.%u\n", device->major, device->minor);
    printf("# CU: %u, Max Thrs/WG: %u, Max WG/CU: %u, Max # WG: %u\n", device->cus, TS_MOST_THREADS,
           teams_per_cu, device->cus * teams_per_cu);
    printf("# WGs: %u, # Ld/St: %u, # Locs Mult: %" PRIu64 ", # Uniq Locs/WG: %" PRIu64
           ", # Storage Locs: %" PRIu64 "\n",
           asked->teams, asked->ldst, words / block_words, block_words, words);
    printf("# Scope: %s, Device: %s%s\n", ts_grouping_names[asked->grouping], device->name,
           device->is_gpu ? "" : " (threads, not a GPU)");
    printf("%s_%03u\n", trial->row->label != NULL ? trial->row->label : trial->row->name,
           asked->iters);
    fflush(stdout);
}

static void run_and_print(ts_session *session, ts_case *asked, ts_verdict *verdict) {
    ts_run run;
    asked->cus = session->device.cus;
    if (ts_admit_case(session, asked, PASSES, &run)) {
        print_heading(&session->device, asked, &run.trial);
        ts_repeat_case(session, asked, PASSES, &run);
    }
    *verdict = run.result.verdict;
    if (verdict->status == TS_PASSED) {
        const double ms = (double)run.result.ns / 1e6;
        printf("elapsed time: %f ms, average: %f ms\n", ms, ms / (double)PASSES);
        printf("Comparing GPU results to golden results:\nPASSED!\n");
    }
}

int ts_heterosync_command(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "--help") == 0) {
        printf("usage: %s " USAGE "\n", argv[0]);
        return TS_PASSED;
    }
    ts_case asked = {.threads = TS_DEFAULT_THREADS};
    int device = TS_DEVICE_DEFAULT;
    ts_verdict verdict = {TS_PASSED, ""};
    ts_session session;
    if (parse(argc, argv, &asked, &device, &verdict) &&
        ts_open_session(device, &session, &verdict)) {
        run_and_print(&session, &asked, &verdict);
        ts_close_session(&session);
    }
    if (verdict.status == TS_FAILED) {
        fprintf(stderr, "ERROR: %s has output errors: %s\n", asked.benchmark, verdict.reason);
    } else if (verdict.status != TS_PASSED) {
        fprintf(stderr, "%s: %s\n", argv[0], verdict.reason);
    }
    return (int)verdict.status;
}
