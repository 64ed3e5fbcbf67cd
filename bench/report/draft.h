// Replaces a file by writing a draft beside it, so that a failure leaves the old one whole.
#pragma once

#include "formats.h"

// Each returns false with errno set.
bool ts_can_replace(const char *path);
bool ts_replace(const char *path, ts_writer *writer, const void *content);
