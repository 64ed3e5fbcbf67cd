// The two ways to use a backend's program. Each returns the exit status.
#pragma once

// `teamsync-hip NAME LDST TEAMS ITERS`
int ts_heterosync_command(int argc, char **argv);

// `teamsync-hip --serve DEVICE`: runs cases for `teamsync`, as wire.h describes.
int ts_serve(int device);
