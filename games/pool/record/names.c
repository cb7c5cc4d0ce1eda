#include "pool/record/names.h"

#include "pool/rules/names.h"

#include <carom/hash.h>

#include <stdio.h>
#include <string.h>

// The bytes of the space with which a text starts, or 0.
static size_t space_at(const char *text) {
    static const char *const spaces[] = {" ", "\t", "\r", "\n", "\xc2\xa0", "\xe3\x80\x80"};
    for (size_t index = 0; index < sizeof spaces / sizeof *spaces; index++) {
        if (text[0] == spaces[index][0] &&
            strncmp(text, spaces[index], strlen(spaces[index])) == 0) {
            return strlen(spaces[index]);
        }
    }
    return 0;
}

static const char *skip_spaces(const char *text) {
    while (space_at(text) > 0) {
        text += space_at(text);
    }
    return text;
}

// Of Latin, Greek and Cyrillic letters. towlower would depend on the system and its locale.
static uint32_t lower_case(uint32_t letter) {
    static const struct {
        uint32_t first, last, step;
        int32_t shift;
    } capitals[] = {{'A', 'Z', 1, 32},     {0xc0, 0xd6, 1, 32},     {0xd8, 0xde, 1, 32},
                    {0x100, 0x12e, 2, 1},  {0x130, 0x130, 1, -199}, {0x132, 0x136, 2, 1},
                    {0x139, 0x147, 2, 1},  {0x14a, 0x176, 2, 1},    {0x178, 0x178, 1, -121},
                    {0x179, 0x17d, 2, 1},  {0x218, 0x21a, 2, 1},    {0x386, 0x386, 1, 38},
                    {0x388, 0x38a, 1, 37}, {0x38c, 0x38c, 1, 64},   {0x38e, 0x38f, 1, 63},
                    {0x391, 0x3ab, 1, 32}, {0x3c2, 0x3c2, 1, 1},    {0x400, 0x40f, 1, 80},
                    {0x410, 0x42f, 1, 32}, {0x490, 0x4be, 2, 1}};
    for (size_t index = 0; index < sizeof capitals / sizeof *capitals; index++) {
        if (letter >= capitals[index].first && letter <= capitals[index].last &&
            (letter - capitals[index].first) % capitals[index].step == 0) {
            return letter + (uint32_t)capitals[index].shift;
        }
    }
    return letter;
}

pool_identity pool_identity_of_name(const char *name) {
    uint64_t hash = CAROM_HASH_START;
    for (const char *at = skip_spaces(name); *at != '\0';) {
        const unsigned char *bytes = (const unsigned char *)at;
        uint32_t letter = bytes[0];
        if (space_at(at) > 0) {
            at = skip_spaces(at);
            letter = *at != '\0' ? ' ' : 0;
        } else if ((bytes[0] & 0xe0) == 0xc0 && bytes[1] != 0) {
            letter = lower_case((bytes[0] & 0x1fU) << 6 | (bytes[1] & 0x3fU));
            at += 2;
        } else { // the bytes of longer characters are kept apart from the letters above
            letter = letter < 0x80 ? lower_case(letter) : letter << 16;
            at++;
        }
        hash = letter != 0 ? carom_hash_bytes(hash, &letter, sizeof letter) : hash;
    }
    return hash;
}

pool_identity pool_identity_of(const pool_player *player) {
    return player->seat == POOL_SEAT_HUMAN ? pool_identity_of_name(player->name)
                                           : (pool_identity)player->seat;
}

void pool_name_trim(char *name) {
    const char *start = skip_spaces(name);
    size_t length = 0;
    while (*skip_spaces(start + length) != '\0') {
        length++;
    }
    memmove(name, start, length);
    name[length] = '\0';
}

pool_player pool_shown_player(const pool_player *player, int index) {
    pool_player shown = {.seat = player->seat};
    snprintf(shown.name, sizeof shown.name, "%s", player->name);
    pool_name_trim(shown.name);
    if (player->seat == POOL_SEAT_AGENT) {
        snprintf(shown.name, sizeof shown.name, "Agent");
    } else if (player->seat != POOL_SEAT_HUMAN) {
        snprintf(shown.name, sizeof shown.name, "Computer (%s)", pool_seat_names[player->seat]);
    } else if (shown.name[0] == '\0') {
        snprintf(shown.name, sizeof shown.name, "Player %d", index + 1);
    }
    return shown;
}
