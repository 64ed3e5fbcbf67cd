// teamsync: runs the backends side by side. It has no GPU dependency of its own.
#include <errno.h>
#include <signal.h>
#include <string.h>

#include "../report/memory.h"
#include "commands.h"
#include "interrupts.h"

static const char usage[] =
    "usage: teamsync                  a quick sweep on every backend, checked, side by side\n"
    "       teamsync list             the benchmarks\n"
    "       teamsync devices          what each backend can run on\n"
    "       teamsync run [GLOB...]    the chosen benchmarks\n"
    "       teamsync trace NAME       who waited for a lock and who held it, over time\n"
    "       teamsync report FILE.json... [--html FILE] [--csv FILE]\n"
    "       teamsync compare OLD.json NEW.json [--fail-above PERCENT]\n"
    "\n"
    "options of run:\n"
    "  --backend hip,omp,ompx   default: all that suit the device\n"
    "  --device N|gpu|cpu       default: the first GPU, or the CPU if there is none\n"
    "  --teams 16,4x,max        4x is four for each CU; max is as many as stay resident;\n"
    "                           either may end in +1 or -1\n"
    "  --threads 64             of a team: 1 to 1024, or max for the most that all backends have\n"
    "  --ldst 10                loads and stores of each thread in a section\n"
    "  --objects 16384          that the threads of lock*, atomic* and poolThread pick from\n"
    "  --iters N                default: enough for a sample of 3 ms\n"
    "  --repeats N              default: until the noise is small or time is up\n"
    "  --rounds N               runs the sweep N times in fresh processes; use 7 for a gate\n"
    "  --baseline OLD.json      takes its iterations, and gives slower cases more rounds\n"
    "  --scope cu|assumed       CU-local ordering, outside the memory models\n"
    "  --seed N                 random delays in the witness pass\n"
    "  --timeout SECONDS        for one sample; default 60\n"
    "  --launcher CMD           a shell command to run each backend under\n"
    "  --label TEXT             names this run in reports\n"
    "  --json FILE, --csv FILE, --html FILE   - is standard output\n"
    "\n"
    "exit status: 0 passed; 1 a wrong result, a hang or a regression; 2 a bad request;\n"
    "77 the device is absent\n";

typedef struct {
    const char *name;
    void (*run)(ts_options *options, ts_verdict *verdict);
    const char *options;
    bool takes_words;
} command;

static const command commands[] = {
    {"run", ts_run_command,
     " backend device teams threads ldst objects iters repeats scope seed timeout launcher label "
     "rounds baseline json csv html ",
     true},
    {"trace", ts_trace_command, " backend device teams threads ldst iters timeout launcher html ",
     true},
    {"report", ts_report_command, " csv html ", true},
    {"compare", ts_compare_command, " fail-above ", true},
    {"list", ts_list_command, "", false},
    {"devices", ts_devices_command, " launcher ", false},
};

static const command *find_command(const char *name) {
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        if (strcmp(name, commands[i].name) == 0) {
            return &commands[i];
        }
    }
    return NULL;
}

static void dispatch(int argc, char **argv, ts_verdict *verdict) {
    const bool named = argc > 1 && argv[1][0] != '-';
    const command *chosen = find_command(named ? argv[1] : "run");
    ts_options options;
    if (argc == 2 && strcmp(argv[1], "--version") == 0) {
        puts("teamsync " TS_VERSION);
    } else if (chosen == NULL) {
        ts_reject(verdict, TS_REFUSED,
                  "unknown command '%.60s'; for a benchmark, use `teamsync run NAME`, and see "
                  "teamsync --help",
                  argv[1]);
    } else if (!ts_parse_options(argc, argv, named ? 2 : 1, chosen->options, &options, verdict)) {
        return;
    } else if (options.help) {
        fputs(usage, stdout);
    } else if (options.word_count != 0 && !chosen->takes_words) {
        ts_reject(verdict, TS_REFUSED, "%s takes no argument, but got '%s'", chosen->name,
                  options.words[0]);
    } else {
        chosen->run(&options, verdict);
    }
}

int main(int argc, char **argv) {
    ts_verdict verdict = {TS_PASSED, ""};
    // A closed pipe or a full quota then fails a write, which can be reported.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    ts_check_json_allocations();
    dispatch(argc, argv, &verdict);
    if ((fflush(stdout) != 0 || ferror(stdout)) && errno != EPIPE) {
        ts_reject(&verdict, TS_FAILED, "cannot write the output: %s", strerror(errno));
    }
    if (verdict.status != TS_PASSED) {
        fprintf(stderr, "teamsync: %s\n", verdict.reason);
    }
    if (ts_interrupting_signal() != 0) {
        signal(ts_interrupting_signal(), SIG_DFL);
        raise(ts_interrupting_signal());
    }
    return (int)verdict.status;
}
