// Passes values to or from little-endian bytes. The same calls serve both ways.
#ifndef CAROM_CODEC_H
#define CAROM_CODEC_H

#include "save/fields.h"

#include <string.h>

typedef struct codec {
    const unsigned char *in; // NULL unless it reads
    unsigned char *out;      // NULL if it reads, or only counts
    size_t at, size;
    bool failed;              // the bytes ran out, or a value was out of range
    const carom_world *world; // whose counts bound the indices
} codec;

static inline void expect_in_save(codec *c, bool condition) {
    c->failed |= c->in && !condition;
}

// Once it has failed, it reads zeros.
static inline uint64_t pass_bits(codec *c, uint64_t bits, size_t size) {
    expect_in_save(c, c->size - c->at >= size);
    if (c->failed) {
        return 0;
    }
    bits = c->in ? 0 : bits;
    for (size_t k = 0; k < size; k++) {
        if (c->in) {
            bits |= (uint64_t)c->in[c->at + k] << 8 * k;
        } else if (c->out) {
            c->out[c->at + k] = (unsigned char)(bits >> 8 * k);
        }
    }
    c->at += size;
    return bits;
}

static inline bool is_valid_word(const codec *c, const saved_field *f, int32_t value) {
    switch (f->kind) {
    case FIELD_RANGE:
        return value >= 0 && value <= f->limit;
    case FIELD_BODY:
    case FIELD_SUPPORT:
        return value >= (f->kind == FIELD_BODY ? NONE : ANY) && value < c->world->body_count;
    case FIELD_FIXTURE:
        return value >= NONE && value < c->world->fixture_count;
    default:
        return true;
    }
}

// Processors differ in the NaN that they make, so all are written as one. Returns the size.
static inline size_t pass_scalar(codec *c, const saved_field *f, char *place) {
    if (f->kind == FIELD_BOOL) {
        const uint64_t bits = pass_bits(c, !c->in && *(bool *)place, 1);
        expect_in_save(c, bits <= 1);
        *(bool *)place = bits != 0;
        return sizeof(bool);
    }
    if (f->kind == FIELD_DOUBLE || f->kind == FIELD_INT64) {
        uint64_t bits;
        memcpy(&bits, place, sizeof bits);
        const bool is_nan = f->kind == FIELD_DOUBLE && bits << 1 > UINT64_C(0x7ff) << 53;
        bits = pass_bits(c, is_nan ? UINT64_C(0xfff) << 51 : bits, sizeof bits);
        memcpy(place, &bits, sizeof bits);
        return sizeof bits;
    }
    uint32_t bits;
    memcpy(&bits, place, sizeof bits);
    const bool is_nan = f->kind == FIELD_FLOAT && bits << 1 > UINT32_C(0xff) << 24;
    bits = (uint32_t)pass_bits(c, is_nan ? UINT32_C(0x1ff) << 22 : bits, sizeof bits);
    expect_in_save(c, !c->in || is_valid_word(c, f, (int32_t)bits));
    memcpy(place, &bits, sizeof bits);
    return sizeof bits;
}

// The item is written to either way, so it must be a copy of what a saved world holds.
static NEVER_INLINE void pass_fields(codec *c, const saved_field *table, void *item) {
    for (const saved_field *f = table; f->kind != FIELD_END; f++) {
        for (size_t done = 0; done < f->size;) {
            done += pass_scalar(c, f, (char *)item + f->offset + done);
        }
    }
}

// For a value that is in no table.
static inline void pass_value(codec *c, field_kind kind, void *value, size_t size) {
    pass_fields(c, (saved_field[]){{kind, 0, (uint16_t)size, 0}, {FIELD_END, 0, 0, 0}}, value);
}

#endif
