#include "pool/setup/command_line.h"

#include "pool/setup/rule_sets.h"

#include <carom/agent.h>

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The choices are in the order of their enumerations.
const carom_option pool_options[] = {
    {"rules", &pool_game_names_after_bars[1], "the rules of the match"},
    {"options", "NAME=VALUE,...", "the game's options, as in reds=6 or hand=kitchen,two_shots=yes"},
    {"house-rules", "NAME", "a set of house rules that you have kept"},
    {"to", "POINTS", "the total that wins straight pool or a carom game"},
    {"race", "RACKS", "the racks that win the match"},
    {"breaks", "alternate|winner|loser", "who breaks after the first rack"},
    {"doubles", "no|visits|shots", "whether there are partners, and when they change"},
    {"shot-clock", "SECONDS", "the time for each shot, or 0 for no clock"},
    {"table", "TABLE",
     "9ft, 8ft, 7ft, snooker, carom, classic or a table file; as in 9ft-worn-tight"},
    {"physics", "real|swap", "real physics, or the textbook's component swap"},
    {"new", NULL, "start a new match instead of resuming one"},
    {"open", "FILE", "open a saved match, a layout, a table file, or the link to a shot"},
    {"review", "FILE", "review a saved match"},
    {"lesson", NULL, "take the first lesson"},
    {"puzzle", NULL, "play today's puzzle"},
    {"date", "YYYY-MM-DD", "play the puzzle of that day"},
    {0}};

enum { WORD_SIZE = 64 };

static bool read_whole(const char *text, int min, int max, int *value) {
    char *end;
    const long number = strtol(text, &end, 10);
    if (end == text || *end != '\0' || number < min || number > max) {
        return false;
    }
    *value = (int)number;
    return true;
}

// Leaves the value alone if the option is not given.
static bool read_number(const carom_app *app, const char *name, int min, int max, int *value,
                        carom_error *error) {
    const char *text = carom_app_option(app, name);
    return text == NULL || read_whole(text, min, max, value) ||
           carom_fail(error, "--%s takes a whole number from %d to %d", name, min, max);
}

// ---- A game's options ---------------------------------------------------------------------------

static pool_sentence say_values(const pool_field *field) {
    pool_sentence text = {""};
    for (int value = 0; value < field->names.count; value++) {
        pool_say(&text, "%s%s", value > 0 ? "|" : "", field->names.items[value]);
    }
    for (int index = 0; field->is_only_offered && index < field->offered.count; index++) {
        pool_say(&text, "%s%d", index > 0 ? "|" : "", field->offered.items[index]);
    }
    if (text.text[0] == '\0') {
        pool_say(&text, "a whole number from %d to %d", field->min, field->max);
    }
    return text;
}

static bool refuse_option(const pool_game_def *game, const char *name, carom_error *error) {
    pool_sentence names = {""};
    for (int option = 0; option < game->options.count; option++) {
        pool_say(&names, "%s%s", option > 0 ? ", " : "", game->options.items[option].name);
    }
    return carom_fail(error, "the rules '%s' have no option '%s'; they have %s",
                      pool_game_name(game), name, game->options.count > 0 ? names.text : "none");
}

static bool set_option(pool_rules *rules, const char *name, const char *text, carom_error *error) {
    const int option = pool_option_index(rules->game, name);
    if (option < 0) {
        return refuse_option(rules->game, name, error);
    }
    const pool_field *field = &rules->game->options.items[option];
    int *value = &rules->options[option];
    for (*value = 0; *value < field->names.count; ++*value) {
        if (strcmp(text, field->names.items[*value]) == 0) {
            return true;
        }
    }
    return (field->names.count == 0 && read_whole(text, field->min, field->max, value) &&
            pool_field_allows(field, *value)) ||
           carom_fail(error, "the option %s takes %s, not '%s'", name, say_values(field).text,
                      text);
}

// Copies up to one of the ends, in lower case and without spaces. Returns where it stopped.
static const char *take_word(const char *text, const char *ends, char word[WORD_SIZE]) {
    int length = 0;
    for (; strchr(ends, *text) == NULL; text++) {
        if (*text != ' ' && length < WORD_SIZE - 1) {
            word[length++] = (char)tolower((unsigned char)*text);
        }
    }
    word[length] = '\0';
    return text;
}

static bool read_options(const char *text, pool_rules *rules, carom_error *error) {
    while (*text != '\0') {
        char name[WORD_SIZE];
        char value[WORD_SIZE];
        text = take_word(text, "=,", name);
        text = take_word(text + (*text == '='), ",", value);
        text += *text == ',';
        if (!set_option(rules, name, value, error)) {
            return false;
        }
    }
    return true;
}

// ---- The match ----------------------------------------------------------------------------------

// Fills in the game, the options and the name of a set that the player has kept.
static bool find_rule_set(const char *name, pool_match_setup *setup, carom_error *error) {
    bool all_were_read = true;
    for (int game = 0; game < pool_game_count; game++) {
        if (!pool_game_has_rule_sets(pool_games[game])) {
            continue;
        }
        pool_rule_sets sets;
        all_were_read &= pool_rule_sets_load(&sets, pool_games[game], error);
        const int place = pool_rule_sets_find(&sets, name);
        if (place != POOL_NO_RULE_SET) {
            setup->rules.game = sets.game;
            memcpy(setup->rules.options, sets.items[place].options, sizeof setup->rules.options);
            memcpy(setup->rules_name, sets.items[place].name, sizeof setup->rules_name);
            return true;
        }
    }
    return all_were_read && carom_fail(error, "you have kept no house rules called '%s'", name);
}

static bool apply_rules(const carom_app *app, pool_match_setup *setup, carom_error *error) {
    const char *set_name = carom_app_option(app, "house-rules");
    const char *options = carom_app_option(app, "options");
    const char *target = carom_app_option(app, "to");
    if (set_name && !find_rule_set(set_name, setup, error)) {
        return false;
    }
    const pool_rules named = setup->rules;
    if ((options && !read_options(options, &setup->rules, error)) ||
        (target && !set_option(&setup->rules, POOL_TARGET_OPTION, target, error))) {
        return false;
    }
    if (memcmp(named.options, setup->rules.options, sizeof named.options) != 0) {
        setup->rules_name[0] = '\0';
    }
    return true;
}

// All but --rules and --doubles.
static bool apply(const carom_app *app, const pool_table *table, pool_match_setup *setup,
                  carom_error *error) {
    if (!apply_rules(app, setup, error)) {
        return false;
    }
    if (table && pool_rules_suit(&setup->rules, table)) {
        setup->physics.table = *table;
    }
    setup->physics.laws = (pool_laws)carom_app_choice(app, "physics", (int)setup->physics.laws);
    setup->break_order = (pool_break_order)carom_app_choice(app, "breaks", (int)setup->break_order);
    return read_number(app, "race", 1, POOL_MAX_RACE, &setup->race, error) &&
           read_number(app, "shot-clock", 0, POOL_MAX_SHOT_CLOCK, &setup->shot_clock, error);
}

static void seat_agents(const carom_app *app, pool_match_setup *setup) {
    const bool both = carom_agent_plays(app, 0) && carom_agent_plays(app, 1);
    const pool_seat opponent = (pool_seat)carom_agent_opponent(app);
    setup->format = POOL_SINGLES;
    setup->first_breaker = 0;
    setup->rules.head_start[0] = setup->rules.head_start[1] = 0;
    for (int team = 0; team < POOL_TEAMS; team++) {
        pool_player *player = &setup->players[team];
        if (!carom_agent_plays(app, team)) {
            *player = opponent == POOL_SEAT_HUMAN ? (pool_player){"Player", opponent}
                                                  : (pool_player){"Computer", opponent};
        } else {
            *player = (pool_player){"Agent", POOL_SEAT_AGENT};
        }
        if (both) {
            snprintf(player->name, sizeof player->name, "Agent %d", team + 1);
        }
    }
}

bool pool_command_line_setup(const carom_app *app, const pool_prefs *prefs, const pool_table *table,
                             pool_match_setup *setup, carom_error *error) {
    pool_prefs wanted = *prefs;
    const char *set_name = carom_app_option(app, "house-rules");
    if (set_name && !find_rule_set(set_name, setup, error)) {
        return false;
    }
    const int implied = set_name ? pool_game_index(setup->rules.game) : prefs->rules;
    wanted.rules = carom_app_choice(app, "rules", implied);
    if (set_name && wanted.rules != implied) {
        return carom_fail(error, "--house-rules goes with --rules %s", pool_game_names[implied]);
    }
    wanted.format = carom_app_choice(app, "doubles", prefs->format);
    *setup = pool_prefs_setup(&wanted, carom_app_seed(app));
    if (!apply(app, table, setup, error)) {
        return false;
    }
    if (carom_agent_is_seated(app)) {
        seat_agents(app, setup);
    }
    pool_limit_head_start(setup);
    return true;
}

bool pool_command_line_accepts(const carom_app *app, const pool_table *table,
                               const pool_match_setup *setup) {
    const int game = pool_game_index(setup->rules.game);
    pool_match_setup wanted = *setup;
    carom_error error;
    const bool had_agent =
        setup->players[0].seat == POOL_SEAT_AGENT || setup->players[1].seat == POOL_SEAT_AGENT;
    return !had_agent && !carom_agent_is_seated(app) &&
           carom_app_choice(app, "rules", game) == game &&
           carom_app_choice(app, "doubles", (int)setup->format) == (int)setup->format &&
           apply(app, table, &wanted, &error) && wanted.rules.game == setup->rules.game &&
           memcmp(wanted.rules.options, setup->rules.options, sizeof wanted.rules.options) == 0 &&
           wanted.race == setup->race && wanted.break_order == setup->break_order &&
           wanted.shot_clock == setup->shot_clock && wanted.physics.laws == setup->physics.laws &&
           pool_table_is_like(&wanted.physics.table, &setup->physics.table);
}
