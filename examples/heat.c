// Heat diffusion on a torus. Each team keeps a strip of rows, and trades only the strip's edges
// with its two neighbours, through channels. No team ever waits for all the others.
#include <math.h>

#include <teamsync/omp/all.h>

#include "solver.h"

enum { WIDTH = 256, HEIGHT = 512, TEAMS = 128, ABOVE = 0, BELOW = 1 };

typedef struct {
    int steps;
    float heat[2][HEIGHT][WIDTH]; // step s reads heat[s % 2]
    ts_roll roll;
    uint64_t channels[TS_CHANNEL_BYTES(WIDTH, sizeof(float)) * 2 * TEAMS / sizeof(uint64_t)];
} plate;

static void diffuse(plate *p, int step, unsigned y, unsigned x, float above, float below) {
    const float *row = p->heat[step % 2][y];
    p->heat[(step + 1) % 2][y][x] =
        0.2F * (row[x] + row[(x + 1) % WIDTH] + row[(x + WIDTH - 1) % WIDTH] + above + below);
}

// Channel 2 * id + side brings team `id` the edge of its neighbour on that side.
TS_FN ts_channel channel_to(ts_team team, plate *p, unsigned id, unsigned side) {
    return ts_channel_open(team, p->channels, 2 * (id % team.count) + side, team.size,
                           sizeof(float));
}

TS_FN void run_strip(ts_team team, plate *p) {
    const unsigned first = HEIGHT * team.id / team.count,
                   last = HEIGHT * (team.id + 1) / team.count - 1;
    ts_channel in[] = {channel_to(team, p, team.id, ABOVE), channel_to(team, p, team.id, BELOW)};
    ts_channel up = channel_to(team, p, team.id + team.count - 1, BELOW);
    ts_channel down = channel_to(team, p, team.id + 1, ABOVE);
    for (int step = 0, steps = p->steps; step < steps; step++) {
        float(*now)[WIDTH] = p->heat[step % 2];
        for (unsigned x = team.lane; x - team.lane < WIDTH;
             x += team.size) { // the whole team loops
            float edges[2] = {0, 0};
            ts_channel_send(team, &up, &now[first][x % WIDTH]);
            ts_channel_send(team, &down, &now[last][x % WIDTH]);
            ts_channel_receive_each(team, in, 2, edges);
            for (unsigned y = first; y <= last && x < WIDTH; y++) {
                diffuse(p, step, y, x, y == first ? edges[ABOVE] : now[y - 1][x],
                        y == last ? edges[BELOW] : now[y + 1][x]);
            }
        }
        ts_team_sync(team); // a lane reads the columns beside its own
    }
}

static void in_one_region(void *problem) {
    plate *p = problem;
#pragma omp target teams num_teams(TEAMS) thread_limit(WIDTH)
    {
        ts_scratch scratch;
#pragma omp parallel
        {
            ts_team team = ts_team_here(&scratch);
            if (ts_roll_join(&team, &p->roll)) {
                run_strip(team, p);
            }
        }
    }
}

// ---- For comparison ----

static void diffuse_cell(plate *p, int step, unsigned cell) {
    const unsigned y = cell / WIDTH, x = cell % WIDTH;
    diffuse(p, step, y, x, p->heat[step % 2][(y + HEIGHT - 1) % HEIGHT][x],
            p->heat[step % 2][(y + 1) % HEIGHT][x]);
}

static void in_many_regions(void *problem) {
    plate *p = problem;
    for (int step = 0; step < p->steps; step++) {
#pragma omp target teams distribute parallel for nowait depend(inout : *p)
        for (unsigned cell = 0; cell < HEIGHT * WIDTH; cell++) {
            diffuse_cell(p, step, cell);
        }
    }
#pragma omp taskwait
}

static void serially(void *problem) {
    plate *p = problem;
    for (int step = 0; step < p->steps; step++) {
        for (unsigned cell = 0; cell < HEIGHT * WIDTH; cell++) {
            diffuse_cell(p, step, cell);
        }
    }
}

static long count_wrong(const void *solved, const void *serial) {
    const plate *a = solved, *b = serial;
    long wrong = 0;
    for (unsigned cell = 0; cell < HEIGHT * WIDTH; cell++) {
        const unsigned y = cell / WIDTH, x = cell % WIDTH;
        wrong += !(fabsf(a->heat[a->steps % 2][y][x] - b->heat[b->steps % 2][y][x]) < 0.01F);
    }
    return wrong;
}

int main(void) {
    static plate start;
    start.steps = on_gpu() ? 1000 : 6;
    for (int spot = 0; spot < 1000; spot++) {
        const unsigned y = random_below(HEIGHT);
        start.heat[0][y][random_below(WIDTH)] = 10000;
    }
    return compare("Heat diffusion", &start, sizeof start, serially, in_many_regions, in_one_region,
                   count_wrong);
}
