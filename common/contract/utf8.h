// For cutting text between characters.
#pragma once

#include <stdbool.h>

static inline bool ts_continues_a_character(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}
