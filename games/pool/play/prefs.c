#include "pool/play/prefs.h"

#include "pool/play/guide.h"
#include "pool/rules/names.h"

#include <stdio.h>
#include <string.h>

static void set_defaults(pool_prefs *prefs) {
    const pool_match_setup setup = pool_match_default_setup(0);
    *prefs = (pool_prefs){.rules = pool_game_index(setup.rules.game),
                          .race = setup.race,
                          .laws = (int)setup.physics.laws,
                          .cloth_speed = setup.physics.cloth_speed};
    for (int player = 0; player < POOL_MAX_PLAYERS; player++) {
        prefs->guides[player] = POOL_GUIDE_SHORT;
    }
}

void pool_prefs_load_families(carom_app *app, pool_prefs *prefs) {
    int families[POOL_MAX_GAMES];
    const int count = pool_list_families(families);
    for (int index = 0; index < count; index++) {
        pool_family_prefs *family = &prefs->families[families[index]];
        carom_error error;
        if (!pool_family_prefs_load(family, families[index], &error)) {
            carom_ui_warn(app, "%s", error.text);
        }
        if (!pool_table_choice_read(&family->table, &error) && family == pool_prefs_family(prefs)) {
            carom_ui_warn(app, "Your table cannot be read. %s", error.text);
        }
    }
    pool_prefs_family(prefs)->game = prefs->rules;
}

void pool_prefs_load(carom_app *app, pool_prefs *prefs) {
    static const char *const guides[POOL_GUIDE_LENGTH_COUNT] = {"off", "short", "full"};
    static const char *const strokes[POOL_STROKE_STYLE_COUNT] = {"pull", "real"};
    static const char *const cloths[POOL_CLOTH_COUNT] = {"blue-green", "green", "blue", "burgundy",
                                                         "slate"};
    const carom_setting settings[] = {
        carom_setting_text("name_1", prefs->names[0], POOL_NAME_SIZE),
        carom_setting_text("name_2", prefs->names[1], POOL_NAME_SIZE),
        carom_setting_text("name_3", prefs->names[2], POOL_NAME_SIZE),
        carom_setting_text("name_4", prefs->names[3], POOL_NAME_SIZE),
        carom_setting_text("challenger", prefs->challenger, POOL_NAME_SIZE),
        carom_setting_choice("seat_1", &prefs->seats[0], pool_seat_names, POOL_SEAT_RANDOM),
        carom_setting_choice("seat_2", &prefs->seats[1], pool_seat_names, POOL_SEAT_RANDOM),
        carom_setting_choice("seat_3", &prefs->seats[2], pool_seat_names, POOL_SEAT_RANDOM),
        carom_setting_choice("seat_4", &prefs->seats[3], pool_seat_names, POOL_SEAT_RANDOM),
        carom_setting_choice("guide_1", &prefs->guides[0], guides, POOL_GUIDE_LENGTH_COUNT),
        carom_setting_choice("guide_2", &prefs->guides[1], guides, POOL_GUIDE_LENGTH_COUNT),
        carom_setting_choice("guide_3", &prefs->guides[2], guides, POOL_GUIDE_LENGTH_COUNT),
        carom_setting_choice("guide_4", &prefs->guides[3], guides, POOL_GUIDE_LENGTH_COUNT),
        carom_setting_choice("stroke_1", &prefs->strokes[0], strokes, POOL_STROKE_STYLE_COUNT),
        carom_setting_choice("stroke_2", &prefs->strokes[1], strokes, POOL_STROKE_STYLE_COUNT),
        carom_setting_choice("stroke_3", &prefs->strokes[2], strokes, POOL_STROKE_STYLE_COUNT),
        carom_setting_choice("stroke_4", &prefs->strokes[3], strokes, POOL_STROKE_STYLE_COUNT),
        carom_setting_choice("rules", &prefs->rules, pool_game_names, pool_game_count),
        carom_setting_int("race", &prefs->race, 1, POOL_MAX_RACE),
        carom_setting_choice("teams", &prefs->format, pool_format_names, POOL_FORMAT_COUNT),
        carom_setting_choice("physics", &prefs->laws, pool_laws_names, POOL_LAWS_COUNT),
        carom_setting_real("cloth_speed", &prefs->cloth_speed, POOL_MIN_CLOTH_SPEED,
                           POOL_MAX_CLOTH_SPEED),
        carom_setting_choice("cloth", &prefs->cloth, cloths, POOL_CLOTH_COUNT),
        carom_setting_bool("colour_blind", &prefs->colour_blind),
        carom_setting_bool("coach", &prefs->coach),
        carom_setting_bool("diamond_numbers", &prefs->numbers_diamonds),
        carom_setting_bool("miscues", &prefs->allows_miscues),
        carom_setting_bool("cue_view", &prefs->cue_view),
        carom_setting_bool("power_on_right", &prefs->power_on_right),
    };
    set_defaults(prefs);
    carom_app_load_settings(app, settings, sizeof settings / sizeof *settings);
    int families[POOL_MAX_GAMES];
    const int count = pool_list_families(families);
    for (int index = 0; index < count; index++) {
        prefs->families[families[index]] = pool_family_prefs_usual(families[index], prefs->race);
    }
    pool_prefs_load_families(app, prefs);
}

void pool_prefs_save_match(carom_app *app, const pool_prefs *prefs) {
    const int family = pool_family_of(pool_games[prefs->rules]);
    carom_app_save_settings(app);
    carom_error error;
    if (!pool_family_prefs_save(&prefs->families[family], family, &error)) {
        carom_ui_warn(app, "Settings not saved: %s", error.text);
    }
}

static void seat_players(const pool_prefs *prefs, pool_match_setup *setup) {
    const int count = pool_player_count(setup);
    int computers = 0;
    for (int index = 0; index < count; index++) {
        computers += prefs->seats[index] != POOL_SEAT_HUMAN;
    }
    for (int index = 0; index < count; index++) {
        pool_player *player = &setup->players[index];
        const char *name = prefs->names[index] + strspn(prefs->names[index], " ");
        player->seat = (pool_seat)prefs->seats[index];
        if (player->seat != POOL_SEAT_HUMAN && computers > 1) {
            snprintf(player->name, sizeof player->name, "Computer %d", index + 1);
        } else if (player->seat != POOL_SEAT_HUMAN) {
            snprintf(player->name, sizeof player->name, "Computer");
        } else if (*name) {
            snprintf(player->name, sizeof player->name, "%s", name);
        }
    }
}

void pool_limit_head_start(pool_match_setup *setup) {
    const int most = pool_most_head_start(setup);
    for (int team = 0; team < POOL_TEAMS; team++) {
        int *given = &setup->rules.head_start[team];
        *given = *given < most ? *given : most;
    }
}

pool_match_setup pool_prefs_game_setup(const pool_prefs *prefs, int game, uint64_t seed) {
    const pool_family_prefs *family = &prefs->families[pool_family_of(pool_games[game])];
    pool_match_setup setup = pool_match_default_setup(seed);
    setup.rules.game = pool_games[game];
    memcpy(setup.rules.options, family->options[game], sizeof setup.rules.options);
    memcpy(setup.rules.head_start, family->head_start, sizeof setup.rules.head_start);
    if (pool_game_has_rule_sets(setup.rules.game)) {
        memcpy(setup.rules_name, family->rules_name, sizeof setup.rules_name);
    }
    setup.race = family->race;
    setup.break_order = (pool_break_order)family->break_order;
    setup.shot_clock = family->shot_clock;
    pool_limit_head_start(&setup);

    carom_error no_such_variant;
    pool_table_choice_table(&family->table, &setup.physics.table, &no_such_variant);
    if (!pool_rules_suit(&setup.rules, &setup.physics.table)) {
        setup.physics.table = *pool_usual_table(&setup.rules);
    }
    setup.physics.laws = (pool_laws)prefs->laws;
    setup.physics.cloth_speed = prefs->cloth_speed;
    setup.format = (pool_format)prefs->format;
    seat_players(prefs, &setup);
    return setup;
}

pool_match_setup pool_prefs_setup(const pool_prefs *prefs, uint64_t seed) {
    return pool_prefs_game_setup(prefs, prefs->rules, seed);
}

pool_style pool_prefs_style(const pool_prefs *prefs) {
    return (pool_style){(pool_cloth)prefs->cloth, prefs->colour_blind};
}
