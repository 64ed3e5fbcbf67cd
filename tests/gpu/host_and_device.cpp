// The library from host code: a handle that the host makes for a kernel, and one lambda that runs
// on both sides, as Kokkos's and RAJA's do. With no argument it runs only the host's side.
#include "user_kernel.h"

#include "../../hip/all.h"

enum { THREADS = 256 };

struct triple {
    uint64_t count, twice, thrice;
};

struct memory {
    ts_lock_table table;
    triple total;
    uint64_t queue[TS_QUEUE_BYTES(THREADS, sizeof(uint64_t)) / sizeof(uint64_t)];
};

template <typename Body> __global__ void for_each_thread(Body body) {
    body();
}

// Passes a 1 through the queue, and adds multiples of it to the total.
static void add_up(memory *shared, bool on_gpu) {
    const ts_queue queue = ts_queue_at(shared->queue, THREADS, sizeof(uint64_t));
    const auto body = [=] __host__ __device__() {
        const ts_team team = ts_team_here(NULL);
        uint64_t step = 1;
        ts_queue_push(team, queue, &step);
        ts_queue_pop(team, queue, &step);
        triple seen = {0, 0, 0};
        for (bool waiting = true; ts_lanes_any(waiting);) {
            const triple next = {seen.count + step, seen.twice + 2 * step, seen.thrice + 3 * step};
            waiting = waiting && !ts_atomic_compare_exchange(team, &shared->table, &shared->total,
                                                             &seen, &next, sizeof next);
        }
    };
    if (on_gpu) {
        for_each_thread<<<2, THREADS / 2>>>(body);
        return;
    }
    for (int thread = 0; thread < THREADS; thread++) {
        body();
    }
}

int main(int argc, char **) {
    static memory found;
    int status = 0;
    if (argc == 1) {
        add_up(&found, false);
    } else {
        status = run_on_gpu(&found, [](memory *shared) { add_up(shared, true); });
    }
    const triple total = found.total;
    return report(status, total.count == THREADS && total.twice == 2 * total.count &&
                              total.thrice == 3 * total.count);
}
