// The parts of the library that no benchmark reaches, in one model. Each team is one thread.
#include <pthread.h>
#include <stdlib.h>

#include "../support/text.h"

#include TEXT(all.h)
#if defined(HIP_TEXT)
#include "../../hip/backend/cpu_team.h"
#endif

#include "unit.h"

static ts_team lone_team(uint32_t id, uint32_t count) {
    static _Thread_local struct {
        ts_scratch scratch;
        uint32_t cpu_barrier[2];
    } memory;
    return (ts_team){0, 1, id, count, TSI_SCOPE_DEVICE, &memory.scratch};
}

static void queue_knows_full_and_empty_through_the_wrap(void **state) {
    (void)state;
    const ts_team team = lone_team(0, 1);
    for (uint32_t capacity = 1; capacity <= 7; capacity++) {
        void *memory = calloc(1, TS_QUEUE_BYTES(capacity, 3));
        const ts_queue queue = ts_queue_at(memory, capacity, 3);
        tsi_queue_counters *counters = queue.counters;
        counters->claims[0].value = counters->claims[1].value = tsi_queue_period(queue) - capacity;
        for (uint32_t slot = 0; slot < capacity; slot++) {
            queue.turns[slot] = 2 * (queue.laps - 1);
        }
        for (unsigned char lap = 0; lap < 3; lap++) {
            unsigned char item[3] = {0, lap, 77};
            for (item[0] = 0; item[0] < capacity; item[0]++) {
                assert_true(ts_queue_try_push(team, queue, item));
            }
            assert_false(ts_queue_try_push(team, queue, item));
            assert_int_equal(ts_queue_try_push_team(team, queue, item, 1), 0);
            for (uint32_t n = 0; n < capacity; n++) {
                assert_true(ts_queue_try_pop(team, queue, item));
                assert_memory_equal(item, ((unsigned char[]){(unsigned char)n, lap, 77}),
                                    sizeof item);
            }
            assert_false(ts_queue_try_pop(team, queue, item));
        }
        assert_int_equal((ts_word)counters->tickets[0].value, 3 * capacity);
        free(memory);
    }
}

// After the first try, the side's counters wrap by themselves, and so does the count of tries.
static void queue_counters_wrap_after_the_first_try(void **state) {
    (void)state;
    enum { CAPACITY = 3 };
    const ts_team team = lone_team(0, 1);
    void *memory = calloc(1, TS_QUEUE_BYTES(CAPACITY, sizeof(uint32_t)));
    const ts_queue queue = ts_queue_at(memory, CAPACITY, sizeof(uint32_t));
    const tsi_wide last_lap = tsi_queue_period(queue) - CAPACITY;
    const tsi_wide tries = (1U << 31) - 2;
    tsi_queue_counters *counters = queue.counters;
    counters->bases.value = (TSI_BASE_SET | last_lap) * (1 + TSI_ONE_TRY);
    for (int side = 0; side < 2; side++) {
        counters->tickets[side].value = tries * TSI_ONE_TRY + last_lap;
        counters->claims[side].value = tries * TSI_ONE_TRY + 2 * last_lap;
    }
    for (uint32_t slot = 0; slot < CAPACITY; slot++) {
        queue.turns[slot] = 2 * (queue.laps - 2);
    }
    for (uint32_t n = 0; n < 4 * CAPACITY; n++) {
        uint32_t item = n;
        assert_true(n % 2 == 0 ? ts_queue_try_push(team, queue, &item)
                               : (ts_queue_push(team, queue, &item), true));
        item = 0;
        assert_true(ts_queue_try_pop(team, queue, &item));
        assert_int_equal(item, n);
        assert_false(ts_queue_try_pop(team, queue, &item));
    }
    assert_int_equal((ts_word)counters->tickets[1].value, 3 * CAPACITY);
    const tsi_wide tries_now = counters->claims[1].value / TSI_ONE_TRY;
    assert_true(tries_now != 0 && tries_now < tries);
    free(memory);
}

// It waits until the try has been refused, which the count of tries shows.
static void *take_back_claims(void *queue) {
    const ts_team team = lone_team(1, 2);
    tsi_far_wide *claims = &((const ts_queue *)queue)->counters->claims[1];
    while (tsi_queue_read(team, claims) != 2 * TSI_ONE_TRY + 2) {
        ts_pause(0);
    }
    tsi_queue_subtract(team, claims, 2);
    return NULL;
}

static void a_claim_that_is_taken_back_does_not_fail_a_try(void **state) {
    (void)state;
    const ts_team team = lone_team(0, 2);
    void *memory = calloc(1, TS_QUEUE_BYTES(4, sizeof(uint32_t)));
    ts_queue queue = ts_queue_at(memory, 4, sizeof(uint32_t));
    uint32_t item = 5;
    assert_false(ts_queue_try_pop(team, queue, &item));
    ts_queue_push(team, queue, &item);
    queue.counters->claims[1].value += 2; // another team's, which saw the queue empty
    pthread_t other;
    assert_int_equal(pthread_create(&other, NULL, take_back_claims, &queue), 0);
    item = 0;
    assert_true(ts_queue_try_pop(team, queue, &item));
    assert_int_equal(item, 5);
    pthread_join(other, NULL);
    free(memory);
}

typedef struct {
    ts_queue queue;
    uint32_t item;
} popper;

static void *pop_and_wait(void *opaque) {
    popper *self = opaque;
    ts_queue_pop(lone_team(1, 2), self->queue, &self->item);
    return NULL;
}

// Tries that keep failing neither hold the blocking call up, nor get the item that it waits for.
static void a_blocking_call_keeps_its_place_among_tries(void **state) {
    (void)state;
    const ts_team team = lone_team(0, 2);
    void *memory = calloc(1, TS_QUEUE_BYTES(4, sizeof(uint32_t)));
    const ts_queue queue = ts_queue_at(memory, 4, sizeof(uint32_t));
    popper waiter = {queue, 0};
    uint32_t item = 9;
    assert_false(ts_queue_try_pop(team, queue, &item));
    pthread_t other;
    assert_int_equal(pthread_create(&other, NULL, pop_and_wait, &waiter), 0);
    while ((ts_word)tsi_queue_read(team, &queue.counters->tickets[1]) == 0) {
        assert_false(ts_queue_try_pop(team, queue, &item));
    }
    ts_queue_push(team, queue, &item);
    assert_false(ts_queue_try_pop(team, queue, &item));
    pthread_join(other, NULL);
    assert_int_equal(waiter.item, 9);
    free(memory);
}

static void tickets_are_divided_exactly(void **state) {
    (void)state;
    const uint32_t capacities[] = {1, 2, 3, 7, 65535, 65537, 1000003, (1 << 27) - 1, 1 << 27};
    for (size_t i = 0; i < sizeof capacities / sizeof *capacities; i++) {
        const ts_queue queue = {.capacity = capacities[i],
                                .reciprocal = ts_queue_at(&i, capacities[i], 0).reciprocal};
        for (uint64_t near = 0; near <= UINT32_MAX; near += 65521) {
            const ts_word ticket = (ts_word)(near / queue.capacity * queue.capacity);
            assert_int_equal(tsi_queue_slot(queue, ticket), 0);
            assert_int_equal(tsi_queue_lap(queue, ticket - 1), (ticket - 1) / queue.capacity);
        }
    }
}

static void zeroed_pool_is_full(void **state) {
    (void)state;
    const ts_team team = lone_team(0, 1);
    void *memory = calloc(1, TS_POOL_BYTES(3));
    const ts_pool pool = ts_pool_at(memory, 3);
    for (uint32_t object = 0; object < 3; object++) {
        assert_int_equal(ts_pool_take(team, pool), object);
    }
    uint32_t taken = 0;
    assert_false(ts_pool_try_take(team, pool, &taken));
    ts_pool_give(team, pool, 2);
    ts_pool_give(team, pool, 0);
    assert_true(ts_pool_try_take(team, pool, &taken));
    assert_int_equal(taken, 2);
    assert_int_equal(ts_pool_take(team, pool), 0);
    free(memory);
}

static void atomics_take_any_size_and_alignment(void **state) {
    (void)state;
    static ts_lock_table table;
    const ts_team team = lone_team(0, 1);
    for (size_t bytes = 1; bytes <= 17; bytes++) {
        for (size_t offset = 0; offset < 9; offset++) {
            _Alignas(8) unsigned char memory[32] = {0};
            unsigned char *object = memory + offset;
            unsigned char seen[17] = {0};
            ts_atomic_store(team, &table, object, "abcdefghijklmnopq", bytes);
            ts_atomic_exchange(team, &table, object, "ABCDEFGHIJKLMNOPQ", seen, bytes);
            assert_memory_equal(seen, "abcdefghijklmnopq", bytes);
            ts_atomic_load(team, &table, object, seen, bytes);
            seen[bytes - 1] = '?';
            assert_false(
                ts_atomic_compare_exchange(team, &table, object, seen, "01234567890123456", bytes));
            assert_memory_equal(seen, "ABCDEFGHIJKLMNOPQ", bytes);
            assert_true(
                ts_atomic_compare_exchange(team, &table, object, seen, "01234567890123456", bytes));
            assert_memory_equal(object, "01234567890123456", bytes);
            assert_int_equal(object[bytes], 0);
        }
    }
}

static void word_exchange_returns_what_it_replaces(void **state) {
    (void)state;
    static ts_word word = 7;
    assert_int_equal(ts_word_exchange(lone_team(0, 1), &word, 9, TS_RELAXED), 7);
    assert_int_equal(ts_word_exchange(lone_team(0, 1), &word, 2, TS_RELEASE_WATCH), 9);
    assert_int_equal(word, 2);
}

static void doacross_orders_three_levels(void **state) {
    (void)state;
    const ts_team team = lone_team(0, 1);
    void *memory = calloc(1, TS_DOACROSS_BYTES(2));
    const ts_doacross loop = ts_doacross_at(memory, 2, 3, 4);
    assert_int_equal(ts_doacross_claim(team, loop, 1), 0);
    assert_int_equal(ts_doacross_claim(team, loop, 5), 1);
    assert_int_equal(ts_doacross_claim(team, loop, 1), 2);
    ts_doacross_post(team, loop, ts_at(0, 1, 2));
    assert_true(ts_doacross_is_done(team, loop, ts_at(0, 0, 3)));
    assert_true(ts_doacross_is_done(team, loop, ts_at(0, 1, 2)));
    assert_false(ts_doacross_is_done(team, loop, ts_at(0, 1, 3)));
    assert_false(ts_doacross_is_done(team, loop, ts_at(1, 0, 0)));
    assert_true(ts_doacross_is_done(team, loop, ts_at(1, -1, 0)));
    assert_true(ts_doacross_is_done(team, loop, ts_at(1, 0, 4)));
    free(memory);
}

enum { MESSAGES = 500 };
static ts_semaphore filled;
static uint32_t messages[MESSAGES];

static void *produce(void *unused) {
    for (uint32_t n = 0; n < MESSAGES; n++) {
        messages[n] = n + 1;
        ts_semaphore_release(lone_team(1, 2), &filled, 1);
    }
    return unused;
}

static void semaphore_of_no_units_signals(void **state) {
    (void)state;
    pthread_t producer;
    assert_int_equal(pthread_create(&producer, NULL, produce, NULL), 0);
    for (uint32_t n = 5; n <= MESSAGES; n += 5) {
        ts_semaphore_acquire(lone_team(0, 2), &filled, 0, 5);
        assert_int_equal(messages[n - 1], n);
    }
    pthread_join(producer, NULL);
}

static void semaphore_finds_its_turn_after_billions_of_units(void **state) {
    (void)state;
    static ts_semaphore spare;
    ts_semaphore_release(lone_team(0, 1), &spare, 3U << 30);
    ts_semaphore_acquire(lone_team(0, 1), &spare, 0, 1);
    assert_int_equal(spare.units.released - spare.units.requested, (3U << 30) - 1);
}

// More teams and lanes than a CPU backend has, which is what it takes to reach every shape.
enum { MOST_TEAMS = 331, EPISODES = 2 };
static ts_barrier barrier;
static uint32_t teams, stamps[EPISODES][MOST_TEAMS];

// One thread stands for each lane in turn, and so needs no team barrier. All get the leader's
// token.
static ts_barrier_token sync_in_each_lane(ts_team team, tsi_halves halves, ts_barrier_token token) {
    const ts_barrier_token leaders = tsi_sync_in_shape(team, &barrier, halves, token);
    for (team.lane = 1; team.lane < team.size; team.lane++) {
        tsi_sync_in_shape(team, &barrier, halves, token);
    }
    return leaders;
}

static void *run_team(void *id) {
    ts_team team = lone_team(*(uint32_t *)id, teams);
    team.size = 1 + team.id % 8;
    bool complete = true;
    for (uint32_t episode = 0; episode < EPISODES; episode++) {
        ts_pause(team.id == teams - 1 - episode ? 50000000 : 0);
        stamps[episode][team.id] = teams;
        const ts_barrier_token token = sync_in_each_lane(team, TSI_ARRIVE, (ts_barrier_token){0});
        sync_in_each_lane(team, TSI_WAIT, token);
        for (uint32_t other = 0; other < teams; other++) {
            complete &= stamps[episode][other] == teams;
        }
    }
    return complete ? id : NULL;
}

static void one_barrier_serves_every_shape_and_mixed_team_sizes(void **state) {
    (void)state;
    const struct {
        uint32_t teams;
        tsi_barrier_shape shape;
    } launches[] = {{33, TSI_SHAPE_QUORUMS},
                    {MOST_TEAMS, TSI_SHAPE_SHARDS},
                    {32, TSI_SHAPE_FLAT},
                    {100, TSI_SHAPE_QUORUMS}};
    for (size_t n = 0; n < sizeof launches / sizeof *launches; n++) {
        pthread_t threads[MOST_TEAMS];
        uint32_t ids[MOST_TEAMS];
        teams = launches[n].teams;
        assert_int_equal(tsi_barrier_shape_for(lone_team(0, teams), 8), launches[n].shape);
        for (uint32_t id = 0; id < teams; id++) {
            ids[id] = id;
            assert_int_equal(pthread_create(&threads[id], NULL, run_team, &ids[id]), 0);
        }
        for (uint32_t id = 0; id < teams; id++) {
            void *result = NULL;
            pthread_join(threads[id], &result);
            assert_non_null(result);
        }
    }
}

// A run shows a missing pair only if those two teams happen to race.
static void any_two_quorums_share_a_word(void **state) {
    (void)state;
    const uint32_t count = 2 * TSI_QUORUM_WORDS + 5;
    for (uint32_t pair = 0; pair < count * count; pair++) {
        bool share = false;
        for (uint32_t n = 0; n < TSI_QUORUM_SIZE * TSI_QUORUM_SIZE; n++) {
            share |=
                tsi_quorum_word(lone_team(pair / count, count), &barrier, n / TSI_QUORUM_SIZE) ==
                tsi_quorum_word(lone_team(pair % count, count), &barrier, n % TSI_QUORUM_SIZE);
        }
        assert_true(share);
    }
}

// The example in barrier_layout.h.
static void a_class_shares_its_part_of_an_episode(void **state) {
    (void)state;
    assert_int_equal(tsi_quorum_share(lone_team(3, 70), 1), 34);
    assert_int_equal(tsi_quorum_share(lone_team(34, 70), 1), 31);
    assert_int_equal(tsi_quorum_share(lone_team(65, 70), 1), 10857);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(queue_knows_full_and_empty_through_the_wrap),
        cmocka_unit_test(queue_counters_wrap_after_the_first_try),
        cmocka_unit_test(a_claim_that_is_taken_back_does_not_fail_a_try),
        cmocka_unit_test(a_blocking_call_keeps_its_place_among_tries),
        cmocka_unit_test(tickets_are_divided_exactly),
        cmocka_unit_test(zeroed_pool_is_full),
        cmocka_unit_test(atomics_take_any_size_and_alignment),
        cmocka_unit_test(word_exchange_returns_what_it_replaces),
        cmocka_unit_test(doacross_orders_three_levels),
        cmocka_unit_test(semaphore_of_no_units_signals),
        cmocka_unit_test(semaphore_finds_its_turn_after_billions_of_units),
        cmocka_unit_test(one_barrier_serves_every_shape_and_mixed_team_sizes),
        cmocka_unit_test(a_class_shares_its_part_of_an_episode),
        cmocka_unit_test(any_two_quorums_share_a_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
