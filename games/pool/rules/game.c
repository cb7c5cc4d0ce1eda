#include "pool/rules/game.h"

#include <string.h>

int pool_game_index(const pool_game_def *game) {
    int index = 0;
    while (pool_games[index] != game) {
        index++;
    }
    return index;
}

const pool_game_def *pool_game_named(const char *name) {
    int index = 0;
    while (strcmp(pool_game_names[index], name) != 0) {
        index++;
    }
    return pool_games[index];
}

int pool_family_of(const pool_game_def *game) {
    int index = 0;
    while (strcmp(pool_games[index]->family, game->family) != 0) {
        index++;
    }
    return index;
}

int pool_list_families(int families[POOL_MAX_GAMES]) {
    int count = 0;
    for (int game = 0; game < pool_game_count; game++) {
        if (pool_family_of(pool_games[game]) == game) {
            families[count++] = game;
        }
    }
    return count;
}

int pool_list_family(int family, int games[POOL_MAX_GAMES]) {
    int count = 0;
    for (int game = 0; game < pool_game_count; game++) {
        if (pool_family_of(pool_games[game]) == family) {
            games[count++] = game;
        }
    }
    return count;
}

int pool_option_index(const pool_game_def *game, const char *name) {
    int index = game->options.count - 1;
    while (index >= 0 && strcmp(game->options.items[index].name, name) != 0) {
        index--;
    }
    return index;
}

bool pool_field_allows(const pool_field *field, int value) {
    bool is_offered = false;
    for (int index = 0; index < field->offered.count; index++) {
        is_offered |= field->offered.items[index] == value;
    }
    return value >= field->min && value <= field->max && (is_offered || !field->is_only_offered);
}

pool_rules pool_usual_rules(const pool_game_def *game) {
    pool_rules rules = {.game = game};
    for (int option = 0; option < game->options.count; option++) {
        rules.options[option] = game->options.items[option].usual;
    }
    return rules;
}

const char *pool_rules_misfit(const pool_rules *rules, const pool_table *table) {
    const pool_game_def *game = rules->game;
    if (table->has_pockets != game->table->has_pockets) {
        return table->has_pockets ? "it has pockets" : "it has no pockets";
    }
    if (table->balls.style != game->table->balls.style) {
        return "its balls are for another game";
    }
    if ((game->balls & ~pool_set_below(table->balls.count)) != 0) {
        return "it has too few balls";
    }
    if (table->spot_count < game->table->spot_count) {
        return "it has too few spots";
    }
    const pool_layout rack = pool_state_rack(rules, table, 0, 0).layout;
    for (pool_set rest = rack.on_table; rest != 0;) {
        const int ball = pool_set_take(&rest);
        if (!pool_layout_fits(&rack, ball, rack.positions[ball])) {
            return "the rack does not fit on it";
        }
    }
    return NULL;
}
