// The commands of `teamsync`. Each sets the verdict if it does not pass.
#pragma once

#include "options.h"

void ts_list_command(ts_options *options, ts_verdict *verdict);
void ts_devices_command(ts_options *options, ts_verdict *verdict);
void ts_report_command(ts_options *options, ts_verdict *verdict);
void ts_compare_command(ts_options *options, ts_verdict *verdict);
void ts_trace_command(ts_options *options, ts_verdict *verdict);
void ts_run_command(ts_options *options, ts_verdict *verdict);
