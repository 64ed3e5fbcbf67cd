#include "causes.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "memory.h"

static char *key_of(const ts_cell *cell) {
    char *key = ts_allocate(strlen(cell->failure) + 2, 1);
    char *end = key;
    *end++ = cell->refused ? 'r' : 'f';
    for (const char *letter = cell->failure; *letter != '\0'; letter++) {
        if (!cell->refused || !isdigit((unsigned char)*letter)) {
            *end++ = *letter;
        }
    }
    return key;
}

ts_cause *ts_find_causes(const ts_summary *summary, size_t *count) {
    ts_cause *causes = ts_allocate(summary->failures, sizeof *causes);
    json_t *places = json_object();
    *count = 0;
    for (const ts_summary_case *entry = summary->cases; entry < summary->cases + summary->count;
         entry++) {
        for (int backend = 0; backend < TS_BACKENDS; backend++) {
            if (entry->cells[backend].failure == NULL) {
                continue;
            }
            char *key = key_of(&entry->cells[backend]);
            if (json_object_get(places, key) == NULL) {
                json_object_set_new(places, key, json_integer((json_int_t)*count));
                causes[(*count)++] = (ts_cause){entry, backend, 0};
            }
            causes[json_integer_value(json_object_get(places, key))].count++;
            free(key);
        }
    }
    json_decref(places);
    return causes;
}
