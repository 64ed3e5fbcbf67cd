// Signals, for the commands that have backends to stop and results to save.
#pragma once

// From here on, Ctrl-C, SIGTERM and SIGHUP end waits early and are remembered. One that the caller
// ignores, as `nohup` does, stays ignored.
void ts_catch_interrupts(void);

// 0 if there was none.
int ts_interrupting_signal(void);
