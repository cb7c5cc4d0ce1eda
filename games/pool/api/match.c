// Making, reading and writing a match.
#include "pool/api/match.h"

#include "pool/api/errors.h"
#include "pool/api/table.h"
#include "pool/api/values.h"
#include "pool/files/saves.h"

#include "platform/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *carom_pool_rules_name(int index) {
    return index >= 0 && index < pool_game_count ? pool_game_names[index] : NULL;
}

carom_pool_match_def carom_pool_match_default(void) {
    return (carom_pool_match_def){
        .rules = pool_games[0]->family, .names = {"Player 1", "Player 2"}, .race = 1};
}

// The first game also goes by the name of its family.
static const pool_game_def *find_game(const char *name) {
    const char *names[1 + POOL_MAX_GAMES] = {pool_games[0]->family};
    memcpy(names + 1, pool_game_names, sizeof pool_game_names);
    int index;
    return pool_api_find_name("rules", name, names, 1 + pool_game_count, &index)
               ? pool_games[index > 0 ? index - 1 : 0]
               : NULL;
}

// A text of NULL leaves the values as they are.
static bool read_fields(const char *what, const char *text, pool_fields fields, int *values) {
    if (text == NULL) {
        return true;
    }
    carom_json_reader *reader = carom_json_open_text(text, strlen(text), what, pool_api_error());
    carom_json object;
    bool good = reader != NULL && carom_json_expect_next(reader, &object);
    if (good) {
        pool_read_field_object(object, fields, values);
        good = carom_json_expect_end(reader);
    }
    carom_json_close(reader);
    return good;
}

static bool read_setup(const carom_pool_match_def *def, pool_match_setup *setup) {
    const pool_game_def *game = find_game(def->rules);
    if (game == NULL || !pool_api_check_int("race", def->race, 1, POOL_MAX_RACE) ||
        !pool_api_check_int("first", def->first, 0, POOL_TEAMS - 1)) {
        return false;
    }
    *setup = pool_match_default_setup(def->seed);
    pool_setup_choose_game(setup, game);
    setup->race = def->race;
    setup->first_breaker = def->first;
    if (def->table != NULL) {
        setup->physics = def->table->physics;
    } else if (game->table == &pool_table_classic) {
        setup->physics.table = pool_table_9ft;
    }
    for (int player = 0; player < POOL_TEAMS; player++) {
        if (snprintf(setup->players[player].name, POOL_NAME_SIZE, "%s", def->names[player]) >=
            POOL_NAME_SIZE) {
            return pool_api_fail("names[%d] is over %d bytes long", player, POOL_NAME_SIZE - 1);
        }
    }
    if (!read_fields("options", def->options, game->options, setup->rules.options)) {
        return false;
    }
    const char *misfit = pool_rules_misfit(&setup->rules, &setup->physics.table);
    return misfit == NULL || pool_api_fail("%s cannot be played on the table %s: %s", def->rules,
                                           setup->physics.table.name, misfit);
}

static bool read_standing(const carom_pool_match_def *def, pool_state *state) {
    int hand = def->is_break ? (int)state->hand : POOL_HAND_NONE;
    int group = POOL_GROUP_OPEN;
    if ((def->hand != NULL &&
         !pool_api_find_name("hand", def->hand, pool_hand_names, POOL_HAND_COUNT, &hand)) ||
        (def->group != NULL &&
         !pool_api_find_name("group", def->group, pool_group_names, POOL_GROUP_COUNT, &group))) {
        return false;
    }
    state->is_break = def->is_break;
    state->hand = (pool_hand)hand;
    state->groups[def->first] = (pool_group)group;
    state->groups[pool_opponent(def->first)] = pool_other_group((pool_group)group);
    for (int team = 0; team < POOL_TEAMS; team++) {
        state->points[team] = def->points[team];
        state->fouls[team] = def->fouls[team];
        if (!pool_api_check_int("points", def->points[team], -POOL_MAX_COUNT, POOL_MAX_COUNT) ||
            !pool_api_check_int("fouls", def->fouls[team], 0, POOL_MAX_COUNT)) {
            return false;
        }
    }
    return read_fields("variables", def->variables, state->rules.game->variables, state->variables);
}

static bool read_position(const carom_pool_match_def *def, const pool_match_setup *setup,
                          pool_state *state) {
    const pool_game_def *game = setup->rules.game;
    *state = pool_state_rack(&setup->rules, &setup->physics.table, def->first, 0);
    if (!read_standing(def, state) ||
        !pool_api_layout_in(&setup->physics.table, def->layout, &state->layout)) {
        return false;
    }
    const pool_set on_table = state->layout.on_table;
    if ((on_table & ~game->balls) != 0) {
        return pool_api_fail("%s has no ball %d", def->rules,
                             pool_set_lowest(on_table & ~game->balls));
    }
    if (game->game_ball != POOL_NO_BALL && !pool_set_has(on_table, game->game_ball)) {
        return pool_api_fail("ball %d must be on the table", game->game_ball);
    }
    return pool_state_is_valid(state) ||
           pool_api_fail("no %s of %s can be in this state: check the balls, hand, group, points, "
                         "fouls and variables",
                         game->rack_noun, def->rules);
}

// Takes over a match, which is NULL if memory ran out, and its log.
static carom_status adopt(pool_match *own, pool_match_log *log, carom_pool_match **match) {
    carom_pool_match *made = own != NULL ? malloc(sizeof *made) : NULL;
    if (made == NULL) {
        pool_match_destroy(own);
        carom_writer_free(&log->text);
        return pool_api_out_of_memory();
    }
    *made = (carom_pool_match){.match = own, .log = *log};
    const carom_status status =
        pool_api_table_create(&pool_match_setup_of(own)->physics, &made->table);
    if (status != CAROM_OK) {
        carom_pool_match_destroy(made);
        return status;
    }
    *match = made;
    return CAROM_OK;
}

carom_status carom_pool_match_create(const carom_pool_match_def *def, carom_pool_match **match) {
    *match = NULL;
    pool_match_setup setup;
    pool_state opening;
    if (!read_setup(def, &setup) ||
        (def->layout != NULL && !read_position(def, &setup, &opening))) {
        return CAROM_ERROR_VALUE;
    }
    return adopt(def->layout != NULL ? pool_match_create_from(&setup, &opening)
                                     : pool_match_create(&setup),
                 &(pool_match_log){0}, match);
}

carom_status carom_pool_match_read(const char *text, size_t size, const char *name,
                                   carom_pool_match **match) {
    *match = NULL;
    carom_json_reader *reader = carom_json_open_text(text, size, name, pool_api_error());
    if (reader == NULL) {
        return CAROM_ERROR_MEMORY;
    }
    pool_match_file file = {0};
    pool_match *own = NULL;
    carom_json_copy_to(reader, &file.log.text);
    carom_json head;
    if (carom_json_expect_next(reader, &head) &&
        (pool_is_match_head(head) || carom_json_fail(head, "this is not a pool match"))) {
        own = pool_read_match(head, &file);
    }
    carom_json_close(reader);
    if (own == NULL) {
        carom_writer_free(&file.log.text);
        return CAROM_ERROR_VALUE;
    }
    return adopt(own, &file.log, match);
}

carom_status carom_pool_match_write(carom_pool_match *match, const char **text, size_t *size) {
    pool_match_log *log = &match->log;
    if (log->id[0] == '\0') {
        pool_log_begin_now(log, match->match);
    }
    pool_log_changes(log, match->match, carom_clock_date());
    if (log->text.fault != NULL) {
        return pool_api_status(carom_refuse(CAROM_ERROR_MEMORY, log->text.fault));
    }
    *text = log->text.bytes;
    *size = log->text.size;
    return CAROM_OK;
}

void carom_pool_match_destroy(carom_pool_match *match) {
    if (match != NULL) {
        pool_match_destroy(match->match);
        carom_pool_table_destroy(match->table);
        carom_writer_free(&match->log.text);
        free(match);
    }
}

void carom_pool_match_describe(const carom_pool_match *match, carom_pool_match_info *info) {
    const pool_match_setup *setup = pool_match_setup_of(match->match);
    *info = (carom_pool_match_info){.table = match->table,
                                    .rules = pool_game_name(setup->rules.game),
                                    .seed = setup->seed,
                                    .race = setup->race,
                                    .turn_count = pool_match_played(match->match),
                                    .winner = pool_match_winner(match->match)};
    for (int player = 0; player < pool_player_count(setup); player++) {
        info->names[player] = setup->players[player].name;
    }
    for (pool_set rest = setup->rules.game->balls; rest != 0;) {
        info->ball_count = pool_set_take(&rest) + 1;
    }
}
