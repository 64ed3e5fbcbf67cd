// Smith and Waterman's best local alignment of two sequences. A cell of the table needs the cells
// above it and to its left. Each team sweeps a band of rows, and a doacross loop keeps it just
// behind the band above.
#include <teamsync/omp/all.h>

#include "solver.h"

enum { MOST_LENGTH = 4096, BAND = 256, BANDS = MOST_LENGTH / BAND, CHUNK = 128 };
enum { MATCH = 3, MISMATCH = -3, GAP = 2 };

// What each row of a band carries from one column to the next.
typedef struct {
    int diagonal[BAND], best[BAND];
    int latest[2][BAND]; // written by even and by odd steps
} band;

typedef struct {
    int length;
    int down[MOST_LENGTH], across[MOST_LENGTH]; // the sequences
    int above[MOST_LENGTH];                     // the last row of the latest band
    band bands[BANDS];
    uint64_t loop[TS_DOACROSS_BYTES(BANDS) / sizeof(uint64_t)];
} table;

static int larger(int a, int b) {
    return a > b ? a : b;
}

static int score(int diagonal, int up, int left, bool matches) {
    return larger(larger(diagonal + (matches ? MATCH : MISMATCH), 0), larger(up, left) - GAP);
}

// In each step, row r of band i scores the column `step - r`, if that lies from `left` to `right`.
TS_FN void sweep(ts_team team, table *t, band *b, int i, int left, int right, int step, int end) {
    for (; step < end; step++) {
        for (int r = (int)team.lane; r < BAND; r += (int)team.size) {
            const int column = step - r, *before = b->latest[(step + 1) % 2];
            if (column >= left && column < right) {
                const int up = r == 0 ? t->above[column] : before[r - 1];
                const int cell = score(b->diagonal[r], up, before[r],
                                       t->down[i * BAND + r] == t->across[column]);
                b->diagonal[r] = up;
                b->latest[step % 2][r] = cell;
                b->best[r] = larger(b->best[r], cell);
                if (r == BAND - 1) {
                    t->above[column] = cell;
                }
            }
        }
        ts_team_sync(team);
    }
}

TS_FN void copy_band(ts_team team, band *to, const band *from) {
    for (unsigned r = team.lane; r < BAND; r += team.size) {
        to->diagonal[r] = from->diagonal[r];
        to->best[r] = from->best[r];
        to->latest[0][r] = from->latest[0][r];
        to->latest[1][r] = from->latest[1][r];
    }
    ts_team_sync(team);
}

static void in_one_region(void *problem) {
    table *t = problem;
    const int length = t->length, bands = length / BAND, chunks = (length + BAND) / CHUNK;
#pragma omp target teams num_teams(BANDS) thread_limit(BAND)
    {
        ts_scratch scratch;
        band b;
#pragma omp parallel
        {
            const ts_team team = ts_team_here(&scratch);
            const ts_doacross loop = ts_doacross_at(t->loop, bands, chunks, 1);
            for (int i; (i = ts_doacross_claim(team, loop, 1)) < bands;) {
                copy_band(team, &b, &t->bands[i]);
                for (int j = 0; j < chunks; j++) {
                    // The last row of a band is BAND steps behind its first.
                    ts_doacross_wait(team, loop, ts_at(i - 1, j + BAND / CHUNK, 0));
                    sweep(team, t, &b, i, 0, length, j * CHUNK, (j + 1) * CHUNK);
                    ts_doacross_post(team, loop, ts_at(i, j, 0));
                }
                copy_band(team, &t->bands[i], &b);
            }
        }
    }
}

// ---- For comparison ----

// A region for each diagonal of square tiles.
static void in_many_regions(void *problem) {
    table *t = problem;
    const int bands = t->length / BAND;
    for (int diagonal = 0; diagonal < 2 * bands - 1; diagonal++) {
#pragma omp target teams num_teams(BANDS) thread_limit(BAND) nowait depend(inout : *t)
        {
            ts_scratch scratch;
            band b;
#pragma omp parallel
            {
                const ts_team team = ts_team_here(&scratch);
                for (int i = (int)team.id; i < bands; i += (int)team.count) {
                    const int left = (diagonal - i) * BAND;
                    if (left >= 0 && left < bands * BAND) {
                        copy_band(team, &b, &t->bands[i]);
                        sweep(team, t, &b, i, left, left + BAND, left, left + 2 * BAND - 1);
                        copy_band(team, &t->bands[i], &b);
                    }
                }
            }
        }
    }
#pragma omp taskwait
}

static void serially(void *problem) {
    table *t = problem;
    for (int row = 0; row < t->length; row++) {
        int *best = &t->bands[row / BAND].best[row % BAND];
        for (int column = 0, diagonal = 0, left = 0; column < t->length; column++) {
            const int up = t->above[column];
            left = t->above[column] = score(diagonal, up, left, t->down[row] == t->across[column]);
            diagonal = up;
            *best = larger(*best, left);
        }
    }
}

static long count_wrong(const void *solved, const void *serial) {
    const table *a = solved, *b = serial;
    long wrong = 0;
    for (int n = 0; n < a->length; n++) {
        wrong += a->above[n] != b->above[n];
        wrong += a->bands[n / BAND].best[n % BAND] != b->bands[n / BAND].best[n % BAND];
    }
    return wrong;
}

int main(void) {
    static table start;
    start.length = on_gpu() ? MOST_LENGTH : 3 * BAND;
    for (int n = 0; n < start.length; n++) {
        start.down[n] = (int)random_below(4);
        start.across[n] = (int)random_below(4);
    }
    return compare("Smith-Waterman", &start, sizeof start, serially, in_many_regions, in_one_region,
                   count_wrong);
}
