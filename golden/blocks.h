// The closed form of a block after any number of shifts.
#pragma once

#include "golden.h"

uint64_t ts_blocks_bytes(const ts_job *job, uint64_t blocks);

// Word i of `data` becomes i.
void ts_prepare_blocks(ts_trial *trial);

// Columns are numbered through all blocks.
bool ts_check_columns(ts_trial *trial, uint64_t first, uint64_t count, uint64_t shifts);
bool ts_check_block(ts_trial *trial, uint64_t block, uint64_t shifts);

// Checks that the columns which pad the last stripe are untouched.
void ts_check_padding(ts_trial *trial, uint64_t blocks);

// The whole check, and the digest, where every block has had the same number of shifts.
void ts_check_blocks(ts_trial *trial, uint64_t blocks, uint64_t shifts);

// The number of shifts that a block's first column implies, modulo 2^32.
uint32_t ts_implied_shifts(const ts_job *job, uint64_t block);
