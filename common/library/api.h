// Every public function of teamsync. Both models include this file and define what it declares, so
// the compiler holds them to one interface. Names that begin with tsi_ or TSI_ are internal, and
// may change in any release. docs/library has the rules and limits of each primitive.
//
// A lane is one thread of a team, and a wave is 32 or 64 lanes that a GPU runs together. A team is
// resident once it has started; a GPU starts more teams than it can hold only as others end.
//
// Unless a comment says that a lane may call a function, the whole team calls it together, with the
// same arguments, and its ordering covers the plain accesses of every lane.
//
// With TS_CHECK defined, a wait that lasts TS_CHECK_SECONDS stops the program and names the likely
// cause.
#pragma once

#include "state.h"

// ---- Teams ----

// Says who the calling thread is. `scratch` is one variable for the whole team: __shared__ in HIP,
// declared between `teams` and `parallel` in OpenMP, and from TS_BARE_SCRATCH in a bare kernel. It
// may be NULL if the thread makes only the calls that a lane may make.
TS_FN ts_team ts_team_here(ts_scratch *scratch);

// True in the team's first lane. Use it in place of `team.lane == 0`, which can hang a wave on AMD.
TS_FN bool ts_is_leader(ts_team team);

// Waits for every lane of this team, after which each sees what the others wrote before it.
TS_FN void ts_team_sync(ts_team team);

// Gives every lane the leader's `value`. It is a ts_team_sync too.
TS_FN uint32_t ts_team_share(ts_team team, uint32_t value);

// The condition for a loop in which lanes wait for each other: true while `mine` is, and perhaps
// while it is in another lane of the wave. It keeps a lane's work from being moved after the loop.
TS_FN bool ts_lanes_any(bool mine);

// A lane sleeps for about `ns` nanoseconds. Call it in every loop of polls, with 0 for no sleep: on
// a CPU it also lets the awaited thread run.
TS_FN void ts_pause(uint32_t ns);

// ---- Lock for single lanes ----
//
// TS_WITH_LOCK(&lock) { ... } runs the block while this lane alone holds the lock, and the block
// sees what earlier holders wrote. TS_WITH_LOCKS(&a, &b) { ... } holds two, which may be the same.
// Any lanes may enter either. `break` and `continue` end the block; `return` and `goto` must not.
// A block must not wait for another lane, nor take a lock that is ever held while waiting for one.

// A lane takes the lock and returns true, or returns false if it is held. Retry in a loop whose
// condition is ts_lanes_any, and unlock inside that loop.
TS_FN bool ts_lock_try(ts_lock *lock);

// A lane gives up a lock that ts_lock_try gave it.
TS_FN void ts_lock_unlock(ts_lock *lock);

// ---- Mutex and combining section ----

// Waits until this team alone holds the mutex. Teams get it in the order in which they asked.
TS_FN void ts_mutex_lock(ts_team team, ts_mutex *mutex);

// Gives the mutex up. Later holders see what this team wrote.
TS_FN void ts_mutex_unlock(ts_team team, ts_mutex *mutex);

// Returns when some team has run `section(that team, its data, this team's id, argument)` while no
// other section ran. The section sees what its caller and earlier sections wrote, and the caller
// sees what it wrote. All callers pass the same section, which must not call ts_critical_run.
TS_FN void ts_critical_run(ts_team team, ts_critical *critical, ts_section *section, void *data,
                           uint64_t argument);

// ---- Semaphore ----

// Waits for `count` units and takes them. `capacity` is the number of units at the start.
TS_FN void ts_semaphore_acquire(ts_team team, ts_semaphore *semaphore, uint32_t capacity,
                                uint32_t count);

// Adds `count` units. Any team may, whether or not it acquired them.
TS_FN void ts_semaphore_release(ts_team team, ts_semaphore *semaphore, uint32_t count);

// Waits until this team may enter as the only writer, or as one of at most `readers` readers.
TS_FN void ts_semaphore_enter(ts_team team, ts_semaphore *semaphore, uint32_t readers, bool writer);

// Undoes the ts_semaphore_enter that had the same arguments.
TS_FN void ts_semaphore_leave(ts_team team, ts_semaphore *semaphore, uint32_t readers, bool writer);

// ---- Sequence lock. Its data is accessed with relaxed ts_word_load and ts_word_store. ----

// Waits until no other team writes, and begins a write.
TS_FN void ts_seqlock_write_begin(ts_team team, ts_seqlock *lock);

// Ends the write.
TS_FN void ts_seqlock_write_end(ts_team team, ts_seqlock *lock);

// Waits until no team writes, and begins a read. Pass the result to ts_seqlock_read_is_valid.
TS_FN ts_word ts_seqlock_read_begin(ts_team team, const ts_seqlock *lock);

// True if no write began during the read. Otherwise forget what was read, and begin again.
TS_FN bool ts_seqlock_read_is_valid(ts_team team, ts_seqlock *lock, ts_word begun);

// ---- Barrier. Every team of the launch calls it, and all must be resident. ----

// True in every team if all are resident, and else false in every team, which must then return.
// Call it once in a launch. It leaves the number that were resident in `roll->fit`, and
// orders no data.
TS_FN bool ts_roll_call(ts_team team, ts_roll *roll);

// A roll call that goes on with the teams that are resident. It returns true in those, and numbers
// them anew in `team->id` and `team->count`. It returns false in any other, which must then return.
// Call it once in a launch, in place of ts_roll_call. It sets `roll->fit`, and orders no data.
TS_FN bool ts_roll_join(TSI_NOESCAPE ts_team *team, ts_roll *roll);

// Waits for all teams, after which every lane sees what every lane wrote before the call.
TS_FN void ts_barrier_sync(ts_team team, ts_barrier *barrier);

// The first half of ts_barrier_sync, which does not wait. Wait before arriving again.
TS_FN ts_barrier_token ts_barrier_arrive(ts_team team, ts_barrier *barrier);

// The second half: waits until all teams have arrived.
TS_FN void ts_barrier_wait(ts_team team, ts_barrier *barrier, ts_barrier_token token);

// ---- Reduction. Each call is a ts_barrier_sync too, and every lane gets the result. ----
//
// The result is the same to the last bit whenever the same values are in the same lanes of as many
// teams. A minimum or a maximum passes over NaNs.

// Combines one double from every lane of the launch.
TS_FN double ts_reduce_double(ts_team team, ts_reduction *reduction, ts_operator op, double value);

// The same for a float.
TS_FN float ts_reduce_float(ts_team team, ts_reduction *reduction, ts_operator op, float value);

// The same for an integer. A sum wraps around.
TS_FN int64_t ts_reduce_integer(ts_team team, ts_reduction *reduction, ts_operator op,
                                int64_t value);

// Replaces each of up to 8 values by its own result, in one episode.
TS_FN void ts_reduce_doubles(ts_team team, ts_reduction *reduction, ts_operator op,
                             TSI_NOESCAPE double *values, uint32_t count);

// Finds the least value, and the least index that came with it.
TS_FN ts_argmin ts_reduce_argmin(ts_team team, ts_reduction *reduction, double value,
                                 uint64_t index);

// Replaces `value`, of up to 64 bytes, by what `combine` makes of all lanes' values. It is applied
// in no stated order, so it should be associative and commutative.
TS_FN void ts_reduce(ts_team team, ts_reduction *reduction, TSI_NOESCAPE void *value, size_t bytes,
                     ts_combine *combine);

// ---- Channel from one team to another. It orders nothing but its own items. ----

// Makes each lane's handle of channel number `index` in `memory`, which has TS_CHANNEL_BYTES(lanes,
// item_bytes) for each channel. Both ends open it, and their first `lanes` lanes have an item.
TS_FN ts_channel ts_channel_open(ts_team team, void *memory, uint32_t index, uint32_t lanes,
                                 uint32_t item_bytes);

// Each lane sends its own item to the same lane of the receiver. It may wait, but only while three
// or more earlier messages have not been received.
TS_FN void ts_channel_send(ts_team team, TSI_NOESCAPE ts_channel *channel,
                           TSI_NOESCAPE const void *item);

// Waits for the oldest message, and gives each lane its item.
TS_FN void ts_channel_receive(ts_team team, TSI_NOESCAPE ts_channel *channel,
                              TSI_NOESCAPE void *item);

// Receives from each of an array of channels, into an array of items, in the time of one receive.
TS_FN void ts_channel_receive_each(ts_team team, TSI_NOESCAPE ts_channel *channels, uint32_t count,
                                   TSI_NOESCAPE void *items);

// ---- Work list. What is added in one round is taken in the next. All teams must be resident. ----

// The host or a lane makes its handle of the list in `memory`, which has
// TS_WORKLIST_BYTES(capacity, item_bytes). A round can have `capacity` items, which is from 1 to
// 2^31.
TS_FN ts_worklist ts_worklist_at(void *memory, uint32_t capacity, uint32_t item_bytes);

// A lane adds an item to the next round. It returns false, and adds nothing, if that round is full.
TS_FN bool ts_worklist_add(ts_team team, TSI_NOESCAPE const ts_worklist *list,
                           TSI_NOESCAPE const void *item) __attribute__((warn_unused_result));

// A ts_barrier_sync that begins the next round. It returns false in every lane if that has no
// items, and the list is then as it was when zeroed.
TS_FN bool ts_worklist_next_round(ts_team team, TSI_NOESCAPE ts_worklist *list);

// A lane takes one of its share of this round's items, or returns false if it has had them all.
// Every lane must call it until it returns false.
TS_FN bool ts_worklist_take(ts_team team, TSI_NOESCAPE ts_worklist *list, TSI_NOESCAPE void *item);

// ---- Queue ----

// The host or a lane makes the handle of the queue in `memory`, which has TS_QUEUE_BYTES(capacity,
// item_bytes). The capacity is from 1 to 2^27.
TS_FN ts_queue ts_queue_at(void *memory, uint32_t capacity, uint32_t item_bytes);

// A lane adds an item, and waits while the queue is full. The lanes of a wave return together, so
// one must not wait for a later call of its own wave.
TS_FN void ts_queue_push(ts_team team, ts_queue queue, const void *item);

// A lane removes the oldest item, and waits while the queue is empty, with the same limit.
TS_FN void ts_queue_pop(ts_team team, ts_queue queue, void *item);

// A lane adds an item, or returns false if the queue is full.
TS_FN bool ts_queue_try_push(ts_team team, ts_queue queue, const void *item);

// A lane removes the oldest item, or returns false if the queue is empty.
TS_FN bool ts_queue_try_pop(ts_team team, ts_queue queue, void *item);

// The lanes below `count` each add their own item, in lane order, waiting while the queue is full.
TS_FN void ts_queue_push_team(ts_team team, ts_queue queue, const void *item, uint32_t count);

// The lanes below `count` each remove an item, in lane order, waiting while the queue is empty.
TS_FN void ts_queue_pop_team(ts_team team, ts_queue queue, void *item, uint32_t count);

// As ts_queue_push_team, for as many lanes as the queue has space for. Returns how many that was.
TS_FN uint32_t ts_queue_try_push_team(ts_team team, ts_queue queue, const void *item,
                                      uint32_t count);

// As ts_queue_pop_team, for as many lanes as the queue has items. Returns how many that was.
TS_FN uint32_t ts_queue_try_pop_team(ts_team team, ts_queue queue, void *item, uint32_t count);

// ---- Pool ----

// The host or a lane makes the handle of the pool in `memory`, which has TS_POOL_BYTES(objects). A
// zeroed pool holds every index below `objects`.
TS_FN ts_pool ts_pool_at(void *memory, uint32_t objects);

// One lane of a wave takes an index, waiting for one if need be, and sees what its last owner
// wrote.
TS_FN uint32_t ts_pool_take(ts_team team, ts_pool pool);

// A lane takes an index, or returns false if the pool is empty. Retry in a loop whose condition is
// ts_lanes_any, and give the index back inside that loop.
TS_FN bool ts_pool_try_take(ts_team team, ts_pool pool, uint32_t *object);

// A lane gives an index back.
TS_FN void ts_pool_give(ts_team team, ts_pool pool, uint32_t object);

// Takes one index for the whole team.
TS_FN uint32_t ts_pool_take_team(ts_team team, ts_pool pool);

// Gives the team's index back.
TS_FN void ts_pool_give_team(ts_team team, ts_pool pool, uint32_t object);

// ---- Doacross. A row is one value of the outermost index. ----

// The host or a lane makes the handle of one run of a loop with these extents, in `memory`, which
// has TS_DOACROSS_BYTES(i). Every extent is at least 1, and `j` times `k` is below 2^32.
TS_FN ts_doacross ts_doacross_at(void *memory, int32_t i, int32_t j, int32_t k);

// The host or a lane names an iteration.
TS_FN ts_iteration ts_at(int32_t i, int32_t j, int32_t k);

// Claims the next `rows` rows and returns the first. If none is left it returns the loop's extent,
// and this team must not claim again.
TS_FN int32_t ts_doacross_claim(ts_team team, ts_doacross loop, uint32_t rows);

// Waits until the earlier iteration `at` has been posted. One outside the loop counts as posted.
TS_FN void ts_doacross_wait(ts_team team, ts_doacross loop, ts_iteration at);

// Says that `at` is done. Post the iterations of a row in order.
TS_FN void ts_doacross_post(ts_team team, ts_doacross loop, ts_iteration at);

// A lane asks whether `at` has been posted, and if so sees what it wrote. It never waits, so the
// lanes of a wave can depend on each other: call it in a loop whose condition is ts_lanes_any.
TS_FN bool ts_doacross_is_done(ts_team team, ts_doacross loop, ts_iteration at);

// A lane says that `at` is done.
TS_FN void ts_doacross_post_lane(ts_team team, ts_doacross loop, ts_iteration at);

// ---- Atomics of any size. Any lanes may call them. Reads acquire and writes release. ----

// Copies the object to `value`.
TS_FN void ts_atomic_load(ts_team team, ts_lock_table *table, const void *object, void *value,
                          size_t bytes);

// Copies `value` to the object.
TS_FN void ts_atomic_store(ts_team team, ts_lock_table *table, void *object, const void *value,
                           size_t bytes);

// Copies the object to `old` and `value` to the object. The two are different variables.
TS_FN void ts_atomic_exchange(ts_team team, ts_lock_table *table, void *object, const void *value,
                              void *old, size_t bytes);

// Stores `value` and returns true if the object's bytes, padding included, equal those of
// `expected`. Otherwise it copies the object to `expected`.
TS_FN bool ts_atomic_compare_exchange(ts_team team, ts_lock_table *table, void *object,
                                      void *expected, const void *value, size_t bytes);

// Copies the object to `value`, calls `update(value, argument)` and copies `value` back, all in one
// step. It may call `update` several times, and keeps the last result. One that leaves the bytes
// as they were counts as a load. `update` must not touch other data that lanes share and change.
TS_FN void ts_atomic_update(ts_team team, ts_lock_table *table, void *object,
                            TSI_NOESCAPE void *value, size_t bytes, ts_update *update,
                            TSI_NOESCAPE void *argument);

// ---- Atomics on one word of device memory. Any lanes may call them. ----

// Returns the word. The order is TS_RELAXED or TS_WATCH.
TS_FN ts_word ts_word_load(ts_team team, const ts_word *word, ts_order order);

// Sets the word. The order is TS_RELAXED or TS_RELEASE.
TS_FN void ts_word_store(ts_team team, ts_word *word, ts_word value, ts_order order);

// Adds to the word. The order is TS_RELAXED or TS_RELEASE.
TS_FN void ts_word_add(ts_team team, ts_word *word, ts_word value, ts_order order);

// Adds to the word, and returns what it held before.
TS_FN ts_word ts_word_fetch_add(ts_team team, ts_word *word, ts_word value, ts_order order);

// Sets the word, and returns what it held before.
TS_FN ts_word ts_word_exchange(ts_team team, ts_word *word, ts_word value, ts_order order);

// Sets the word if it equals `expected`. Either way it returns what the word held before.
TS_FN ts_word ts_word_cas(ts_team team, ts_word *word, ts_word expected, ts_word value,
                          ts_order order);

// Completes an acquire. This lane's last read of the word must have had TS_WATCH in its order.
TS_FN void ts_word_acquire(ts_team team, const ts_word *word);

// ---- Only in OpenMP ----

#if defined(_OPENMP) && !defined(TS_OMPX) && !defined(TSI_IN_HIP)
// A lane's `omp flush release`, with the work-arounds that GPU compilers need.
TS_FN void ts_flush_release(void);

// A lane's `omp flush acquire`, likewise.
TS_FN void ts_flush_acquire(void);
#endif

// With teamsync::ompx, TS_BARE_SCRATCH(name) declares `name` as a pointer to the team's scratch.

// ---- HeteroSync's mutexes and semaphore, for comparison and teaching ----

// Takes a test-and-set lock, which goes to whoever asks at the right moment.
TS_FN void ts_spin_mutex_lock(ts_team team, ts_spin_mutex *mutex, ts_backoff backoff);

// Gives it up.
TS_FN void ts_spin_mutex_unlock(ts_team team, ts_spin_mutex *mutex);

// Takes a ticket lock, whose waiters all poll one word.
TS_FN void ts_ticket_mutex_lock(ts_team team, ts_ticket_mutex *mutex);

// Gives it up.
TS_FN void ts_ticket_mutex_unlock(ts_team team, ts_ticket_mutex *mutex);

// Takes a ticket lock whose waiters are spread over a ring of words, and returns the ticket.
TS_FN ts_word ts_ring_mutex_lock(ts_team team, ts_ring_mutex *mutex, ts_backoff backoff);

// Gives it up, with that ticket.
TS_FN void ts_ring_mutex_unlock(ts_team team, ts_ring_mutex *mutex, ts_word ticket);

// As ts_semaphore_enter, with no fairness, and with writers preferred.
TS_FN void ts_spin_semaphore_enter(ts_team team, ts_spin_semaphore *semaphore,
                                   ts_spin_semaphore_policy policy, bool writer);

// Undoes the ts_spin_semaphore_enter that had the same arguments.
TS_FN void ts_spin_semaphore_leave(ts_team team, ts_spin_semaphore *semaphore,
                                   ts_spin_semaphore_policy policy, bool writer);

// ---- HeteroSync's barriers, for comparison and teaching. All teams must be resident. ----

// A lane finds its team's group when teams are dealt by id into `groups` groups, or into as many as
// there are teams if that is fewer. Use one grouping with one barrier's state.
TS_FN ts_group ts_group_of(ts_team team, uint32_t groups);

// Waits for all teams on a tree of two-counter barriers. `tree` has `groups` + 1 elements.
TS_FN void ts_counter_barrier_tree(ts_team team, ts_counter_barrier *tree, ts_group group);

// Waits on the same tree for the teams of one group.
TS_FN void ts_counter_barrier_group(ts_team team, ts_counter_barrier *tree, ts_group group);

// Waits for all teams with no read-modify-write. `flags` has an element for each team.
TS_FN void ts_flag_barrier_tree(ts_team team, ts_flag_barrier *flags, ts_group group);

// Waits on the same flags for the teams of one group.
TS_FN void ts_flag_barrier_group(ts_team team, ts_flag_barrier *flags, ts_group group);

// Waits for all teams on a tree of sense-reversing barriers. `tree` has `groups` + 1 elements.
TS_FN void ts_sense_barrier_tree(ts_team team, ts_sense_barrier *tree, ts_group group);

// Waits on the same tree for the teams of one group.
TS_FN void ts_sense_barrier_group(ts_team team, ts_sense_barrier *tree, ts_group group);

// Waits for all teams on one sense-reversing barrier.
TS_FN void ts_sense_barrier_flat(ts_team team, ts_sense_barrier *barrier);

// The same, with every lane arriving and polling for itself.
TS_FN void ts_sense_barrier_all_lanes(ts_team team, ts_sense_barrier *barrier);
