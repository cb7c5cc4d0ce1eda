// Reads the lists of a level: its walls, chains, sensors, zones, turning bodies and balls.
#ifndef CAROM_LEVEL_ITEMS_H
#define CAROM_LEVEL_ITEMS_H

#include <carom/level.h>

#define LEVEL_LIST_KEYS "walls chains sensors zones turning balls"

// It stops at the first fault.
void carom_level_add_items(const carom_json *top, const carom_level_format *format,
                           carom_world *world);

// A field that may be missing, and may not be negative.
static inline double amount_or(const carom_json *object, const char *key, double otherwise) {
    return carom_json_real_or(carom_json_get(object, key), 0, CAROM_MAX_MAGNITUDE, otherwise);
}

#endif
