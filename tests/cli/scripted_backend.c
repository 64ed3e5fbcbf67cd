// Stands in for any backend on a GPU, and answers with made-up times, so that the tests of timing
// depend on none. It runs nothing. An operation takes 1,000 ns and a launch 25 us, times the
// factors that apply from the file `script`, which has lines of `QUANTITY FACTOR GLOB`:
//
//     time 1.2 mutex/omp/teams:4/process:*
//
// QUANTITY is `time`, `launch`, `noise` (a fraction, 0.01 by default), `threads`, or `fit` (teams,
// without limit by default). Processes are counted from 0 for each backend.
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "../../bench/wire.h"

static const char *backend;
static long process;

static double scripted(const char *quantity, double value, const ts_case *asked) {
    char name[256];
    snprintf(name, sizeof name, "%s/%s/teams:%u/process:%ld", asked->benchmark, backend,
             asked->teams, process);
    FILE *script = fopen("script", "r");
    char words[3][128];
    while (script != NULL &&
           fscanf(script, "%127s %127s %127s", words[0], words[1], words[2]) == 3) {
        if (strcmp(words[0], quantity) == 0 && fnmatch(words[2], name, 0) == 0) {
            value *= strtod(words[1], NULL);
        }
    }
    if (script != NULL) {
        fclose(script);
    }
    return value;
}

// From -1 to 1, and the same whenever a test is run.
static double next_noise(void) {
    static uint64_t state;
    state = (state + (uint64_t)process) * 6364136223846793005 + 1442695040888963407;
    return (double)(state >> 40) / (1 << 23) - 1;
}

static ts_result answer(const ts_case *asked) {
    ts_trial trial;
    ts_layout layout;
    ts_plan_case(asked, 1, &trial, &layout);
    ts_result result = {.verdict = trial.verdict,
                        .operations =
                            trial.plan.operations != 0 ? trial.plan.operations : asked->iters,
                        .fit = asked->teams,
                        .lanes = (uint32_t)scripted("threads", asked->threads, asked)};
    const double fit = scripted("fit", 1, asked);
    if (fit != 1 && fit < asked->teams) {
        ts_reject(&result.verdict, TS_REFUSED, "only %.0f fit", fit);
    }
    const double launch_ns = scripted("launch", 25000, asked);
    const double ns = scripted("time", trial.row->flags & TS_RELAUNCH ? launch_ns : 1000, asked) *
                      (1 + scripted("noise", 0.01, asked) * next_noise());
    result.launch_ns = (uint64_t)launch_ns;
    result.ns = (uint64_t)(launch_ns + ns * (double)result.operations);
    return result;
}

// Each process adds a byte to a file of its backend's name.
static long count_process(void) {
    FILE *counter = fopen(backend, "a");
    if (counter == NULL) {
        exit(TS_FAILED);
    }
    fputc('.', counter);
    const long count = ftell(counter);
    fclose(counter);
    return count - 1;
}

// `teamsync-NAME --serve DEVICE`. GPU_IDENTITY gives the GPU an address.
int main(int argc, char **argv) {
    backend = strrchr(argv[0], '-') + 1;
    process = count_process();
    static ts_greeting greeting = {.version = TS_VERSION,
                                   .device = {.name = "Scripted", .arch = "none", .cus = 132},
                                   .most_threads = TS_MOST_THREADS};
    const char *identity = getenv("GPU_IDENTITY");
    snprintf(greeting.device.identity, sizeof greeting.device.identity, "%s",
             identity != NULL ? identity : "");
    greeting.device.is_gpu = strcmp(argv[argc - 1], "-2") != 0;
    memset(greeting.has, true, sizeof greeting.has);
    ts_wire_send(stdout, &greeting, sizeof greeting);
    ts_case asked;
    char line[1024];
    while (fgets(line, sizeof line, stdin) != NULL &&
           ts_wire_decode(line + strlen(TS_WIRE_MARK), &asked, sizeof asked)) {
        const ts_result result = answer(&asked);
        ts_wire_send(stdout, &result, sizeof result);
    }
    return TS_PASSED;
}
