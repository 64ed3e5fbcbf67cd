#include "interrupts.h"

#include <signal.h>
#include <stddef.h>

static volatile sig_atomic_t interrupt;

static void remember_signal(int number) {
    interrupt = number;
}

void ts_catch_interrupts(void) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    const struct sigaction action = {.sa_handler = remember_signal};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        struct sigaction inherited;
        if (sigaction(numbers[i], NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN) {
            sigaction(numbers[i], &action, NULL);
        }
    }
}

int ts_interrupting_signal(void) {
    return interrupt;
}
