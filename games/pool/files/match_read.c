// Reads a match file, and refuses whatever the game could not safely show or play on from.
#include "pool/files/match_file.h"

#include "pool/files/match_parts.h"
#include "pool/files/stroke_fields.h"
#include "pool/files/table_file.h"

#include <carom/hash.h>

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define MAX_DURATION 3600.0 // s
#define STORED_OVERLAP 1e-8 // m
#define TURN_KEYS "action date physics_version after"
#define HEAD_KEYS "format version players rules race physics cloth_speed seed opening"

enum { CONTACT_FIELDS = 7, MOST_IN_A_SHOT = 1 << 22, DECIMAL = 10 };

static carom_json field(const carom_json *object, const char *key) {
    return carom_json_get(object, key);
}

static int read_team(carom_json value) {
    return carom_json_int(value, 0, POOL_TEAMS - 1);
}

static pool_group read_group(carom_json value) {
    return (pool_group)carom_json_choice(value, pool_group_names, POOL_GROUP_COUNT);
}

static pool_hand read_hand(carom_json value) {
    return (pool_hand)carom_json_choice(value, pool_hand_names, POOL_HAND_COUNT);
}

static pool_layout read_balls(carom_json list, const pool_table *table, pool_set allowed) {
    pool_layout layout = {.table = table};
    const int count = carom_json_count(list, 0, POOL_MAX_TABLE_BALLS);
    for (int index = 0; index < count; index++) {
        const carom_json item = carom_json_at(&list, index);
        double numbers[3];
        pool_read_reals(item, numbers, 3);
        const int ball = pool_read_ball(carom_json_at(&item, 0), allowed & ~layout.on_table);
        const carom_vec2 position = carom_v2(numbers[1], numbers[2]);
        pool_check_on_table(item, table, position, STORED_OVERLAP);
        for (int other = 0; other < POOL_MAX_TABLE_BALLS; other++) {
            if (pool_set_has(layout.on_table, other)) {
                pool_check_apart(item, table, position, layout.positions[other], other,
                                 STORED_OVERLAP);
            }
        }
        layout.on_table |= pool_set_of(ball);
        layout.positions[ball] = position;
    }
    return layout;
}

// 0 if it is missing.
static int read_optional_int(carom_json value, int min, int max) {
    return carom_json_present(value) ? carom_json_int(value, min, max) : 0;
}

static pool_earlier read_earlier(carom_json object, const pool_match_setup *setup, int cue_ball) {
    const pool_game_def *game = setup->rules.game;
    carom_json_keys(object, "break hand variables balls");
    pool_earlier earlier = {0};
    earlier.is_break = carom_json_bool(field(&object, "break"));
    earlier.hand = read_hand(field(&object, "hand"));
    pool_read_field_object(field(&object, "variables"), game->variables, earlier.variables);
    earlier.layout = read_balls(field(&object, "balls"), &setup->physics.table, game->balls);
    earlier.layout.table = NULL;
    earlier.layout.cue_ball = cue_ball;
    return earlier;
}

pool_state pool_read_state(carom_json object, const pool_match_setup *setup) {
    carom_json_keys(object,
                    "phase player breaker break push_out hand choices group fouls fruitless "
                    "points variables struck balls earlier");
    const pool_game_def *game = setup->rules.game;
    pool_state state = {.rules = setup->rules};
    state.phase =
        (pool_phase)carom_json_choice(field(&object, "phase"), pool_phase_names, POOL_PHASE_COUNT);
    state.team = read_team(field(&object, "player"));
    state.breaker = read_team(field(&object, "breaker"));
    state.is_break = carom_json_bool(field(&object, "break"));
    state.may_push_out = carom_json_bool(field(&object, "push_out"));
    state.hand = read_hand(field(&object, "hand"));
    state.choices = pool_read_choices(field(&object, "choices"), game);
    state.groups[0] = read_group(field(&object, "group"));
    state.groups[1] = pool_other_group(state.groups[0]);
    pool_read_team_counts(field(&object, "fouls"), 0, state.fouls);
    state.fruitless_turns = carom_json_int(field(&object, "fruitless"), 0, POOL_STALEMATE);
    if (game->counts_points) {
        pool_read_team_counts(field(&object, "points"), -POOL_MAX_COUNT, state.points);
    }
    pool_read_field_object(field(&object, "variables"), game->variables, state.variables);
    state.layout = read_balls(field(&object, "balls"), &setup->physics.table, game->balls);
    state.layout.cue_ball =
        read_optional_int(field(&object, "struck"), 0, POOL_MAX_TABLE_BALLS - 1);
    if (carom_json_present(field(&object, "earlier"))) {
        state.earlier = read_earlier(field(&object, "earlier"), setup, state.layout.cue_ball);
    }
    if (carom_json_ok(object.reader) && !pool_state_is_valid(&state)) {
        carom_json_fail(object, "no rack under these rules can be in this state");
    }
    return state;
}

static uint64_t read_seed(carom_json value) {
    const char *text = carom_json_text(value);
    errno = 0;
    const uint64_t seed = strtoull(text, NULL, DECIMAL);
    if (text[0] == '\0' || text[strspn(text, "0123456789")] != '\0' || errno != 0) {
        carom_json_fail(value, "expected the digits of a 64-bit number");
    }
    return seed;
}

// What the players have agreed on, beside the game and the race.
static void read_terms(carom_json head, pool_match_setup *setup) {
    const carom_json name = field(&head, "rules_name");
    const carom_json breaks = field(&head, "breaks");
    const carom_json head_start = field(&head, "head_start");
    if (carom_json_present(name)) {
        carom_json_copy_text(name, setup->rules_name, sizeof setup->rules_name);
    }
    if (carom_json_present(breaks)) {
        setup->break_order = (pool_break_order)carom_json_choice(breaks, pool_break_order_names,
                                                                 POOL_BREAK_ORDER_COUNT);
    }
    if (carom_json_present(head_start)) {
        carom_json_count(head_start, POOL_TEAMS, POOL_TEAMS);
        for (int team = 0; team < POOL_TEAMS; team++) {
            setup->rules.head_start[team] =
                carom_json_int(carom_json_at(&head_start, team), 0, pool_most_head_start(setup));
        }
    }
    setup->shot_clock = read_optional_int(field(&head, "shot_clock"), 0, POOL_MAX_SHOT_CLOCK);
}

pool_match_setup pool_read_setup(carom_json head) {
    pool_match_setup setup = {0};
    const carom_json players = field(&head, "players");
    const carom_json teams = field(&head, "teams");
    if (carom_json_present(teams)) {
        setup.format = (pool_format)carom_json_choice(teams, pool_format_names, POOL_FORMAT_COUNT);
    }
    const int count = pool_player_count(&setup);
    carom_json_count(players, count, count);
    for (int index = 0; index < count; index++) {
        const carom_json player = carom_json_at(&players, index);
        carom_json_keys(player, "name seat");
        carom_json_copy_text(field(&player, "name"), setup.players[index].name, POOL_NAME_SIZE);
        setup.players[index].seat =
            (pool_seat)carom_json_choice(field(&player, "seat"), pool_seat_names, POOL_SEAT_COUNT);
    }
    setup.rules.game = pool_read_game(field(&head, "rules"));
    pool_read_field_object(field(&head, "options"), setup.rules.game->options, setup.rules.options);
    const carom_json table = field(&head, "table");
    setup.physics.table = carom_json_present(table) ? pool_read_table(table) : pool_table_classic;
    if (carom_json_ok(head.reader) && !pool_rules_suit(&setup.rules, &setup.physics.table)) {
        carom_json_fail(table, "%s cannot be played on this table: %s",
                        pool_game_name(setup.rules.game),
                        pool_rules_misfit(&setup.rules, &setup.physics.table));
    }
    setup.race = carom_json_int(field(&head, "race"), 1, POOL_MAX_RACE);
    read_terms(head, &setup);
    setup.physics.laws =
        (pool_laws)carom_json_choice(field(&head, "physics"), pool_laws_names, POOL_LAWS_COUNT);
    setup.physics.cloth_speed =
        carom_json_real(field(&head, "cloth_speed"), POOL_MIN_CLOTH_SPEED, POOL_MAX_CLOTH_SPEED);
    setup.seed = read_seed(field(&head, "seed"));
    return setup;
}

// Version 1 says only whether the game ball is spotted.
static pool_set read_spotted(carom_json ruling, const pool_game_def *game) {
    const carom_json spots = field(&ruling, "spots");
    if (carom_json_present(spots) && game->game_ball != POOL_NO_BALL) {
        return carom_json_bool(spots) ? pool_set_of(game->game_ball) : 0;
    }
    return pool_read_set(field(&ruling, "spotted"), game->balls);
}

pool_ruling pool_read_ruling(carom_json object, const pool_state *before) {
    const pool_game_def *game = before->rules.game;
    const pool_set in_play = before->layout.on_table;
    carom_json_keys(object,
                    "foul ending player group hand choices first_hit potted off_table mishit spots "
                    "spotted points penalty spare details");
    pool_ruling ruling = {0};
    ruling.foul = pool_read_foul(field(&object, "foul"), game);
    ruling.ending =
        carom_json_choice(field(&object, "ending"), game->endings.items, game->endings.count);
    const int player = read_team(field(&object, "player"));
    ruling.next = ruling.ending == POOL_ENDING_NONE ? player : POOL_NOBODY;
    ruling.winner = ruling.ending == POOL_ENDING_NONE ? POOL_NOBODY : player;
    ruling.group = read_group(field(&object, "group"));
    ruling.hand = read_hand(field(&object, "hand"));
    ruling.choices = pool_read_choices(field(&object, "choices"), game);
    const carom_json first_hit = field(&object, "first_hit");
    ruling.first_hit =
        carom_json_present(first_hit) ? pool_read_ball(first_hit, in_play) : POOL_NO_BALL;
    ruling.potted = pool_read_set(field(&object, "potted"), in_play);
    const carom_json off_table = field(&object, "off_table");
    const carom_json mishit = field(&object, "mishit");
    ruling.off_table = carom_json_present(off_table) ? pool_read_set(off_table, in_play) : 0;
    ruling.mishit =
        carom_json_present(mishit)
            ? (pool_mishit)carom_json_choice(mishit, pool_mishit_names, POOL_MISHIT_COUNT)
            : POOL_MISHIT_NONE;
    ruling.spotted = read_spotted(object, game);
    ruling.is_spare =
        carom_json_present(field(&object, "spare")) && carom_json_bool(field(&object, "spare"));
    if (carom_json_present(field(&object, "details"))) {
        pool_read_team_counts(field(&object, "details"), 0, ruling.details);
    }
    ruling.points = read_optional_int(field(&object, "points"), -POOL_MAX_COUNT, POOL_MAX_COUNT);
    ruling.penalty = read_optional_int(field(&object, "penalty"), 0, POOL_MAX_COUNT);
    return ruling;
}

static pool_contact read_contact(carom_json list, pool_set in_play, double earliest) {
    carom_json_count(list, CONTACT_FIELDS, CONTACT_FIELDS);
    pool_contact contact;
    contact.kind = (pool_contact_kind)carom_json_choice(carom_json_at(&list, 0), pool_contact_names,
                                                        POOL_CONTACT_KIND_COUNT);
    contact.ball = pool_read_ball(carom_json_at(&list, 1), in_play);
    const carom_json other = carom_json_at(&list, 2);
    const int others = contact.kind == POOL_CONTACT_POCKET ? POOL_MAX_POCKETS : POOL_MAX_CUSHIONS;
    contact.other = contact.kind == POOL_CONTACT_BALL ? pool_read_ball(other, in_play)
                                                      : carom_json_int(other, 0, others - 1);
    contact.time = carom_json_real(carom_json_at(&list, 3), earliest, MAX_DURATION);
    contact.speed = pool_read_real(carom_json_at(&list, 4));
    contact.point.x = pool_read_real(carom_json_at(&list, 5));
    contact.point.y = pool_read_real(carom_json_at(&list, 6));
    return contact;
}

static pool_segment read_segment(carom_json list, pool_set in_play, double earliest) {
    pool_segment segment = {0};
    carom_path *path = &segment.path;
    carom_motion *motion = &path->motion;
    carom_flight *flight = &segment.flight;
    double *const numbers[POOL_PATH_NUMBERS] = {
        &path->start,        &path->z_spin_stop,    &motion->position.x,   &motion->position.y,
        &motion->velocity.x, &motion->velocity.y,   &motion->spin.x,       &motion->spin.y,
        &motion->spin.z,     &path->acceleration.x, &path->acceleration.y, &path->spin_rate.x,
        &path->spin_rate.y,  &path->spin_rate.z,    &flight->height.gap,   &flight->height.speed,
        &flight->gravity};
    const int count = carom_json_count(list, 1, 1 + POOL_PATH_NUMBERS);
    segment.ball = pool_read_ball(carom_json_at(&list, 0), in_play);
    for (int index = 1; index < count; index++) {
        const carom_json value = carom_json_at(&list, index);
        const bool never = numbers[index - 1] == &path->z_spin_stop && !carom_json_present(value);
        *numbers[index - 1] = never ? INFINITY : pool_read_real(value);
    }
    if (path->start < earliest) {
        carom_json_fail(list, "the segments are not in time order");
    }
    return segment;
}

// The contacts and segments of the next shot, as far as they have been read.
typedef struct shot_lists {
    pool_contact *contacts;
    pool_segment *segments;
    int contact_count, segment_count;
    pool_set started; // the balls that have a segment at time 0
    bool skips_segments;
} shot_lists;

// Makes room after count items for those of a list. NULL, after a fault, with the array freed.
static void *grow_for(carom_json list, void *items, int count, size_t size, int *total) {
    *total = count + carom_json_count(list, 0, MOST_IN_A_SHOT - count);
    void *grown = realloc(items, ((size_t)*total + 1) * size);
    if (grown == NULL) {
        free(items);
        carom_json_fail(list, "out of memory");
    }
    return grown;
}

static void read_contacts(carom_json list, pool_set in_play, shot_lists *shot) {
    const int first = shot->contact_count;
    shot->contacts =
        grow_for(list, shot->contacts, first, sizeof *shot->contacts, &shot->contact_count);
    for (int at = first; shot->contacts != NULL && at < shot->contact_count; at++) {
        shot->contacts[at] = read_contact(carom_json_at(&list, at - first), in_play,
                                          at > 0 ? shot->contacts[at - 1].time : 0);
    }
}

static void read_segments(carom_json list, pool_set in_play, shot_lists *shot) {
    const int first = shot->segment_count;
    shot->segments =
        grow_for(list, shot->segments, first, sizeof *shot->segments, &shot->segment_count);
    for (int at = first; shot->segments != NULL && at < shot->segment_count; at++) {
        shot->segments[at] = read_segment(carom_json_at(&list, at - first), in_play,
                                          at > 0 ? shot->segments[at - 1].path.start : 0);
        if (shot->segments[at].path.start == 0) {
            shot->started |= pool_set_of(shot->segments[at].ball);
        }
    }
}

static void read_lists(carom_json object, const pool_match *match, shot_lists *shot) {
    const pool_set in_play = pool_match_state(match)->layout.on_table;
    read_contacts(field(&object, "contacts"), in_play, shot);
    read_segments(field(&object, "segments"), in_play, shot);
}

static void record(carom_json object, pool_match *match, const pool_action *action,
                   const pool_shot *shot, const pool_ruling *ruling) {
    const pool_state after = pool_read_state(field(&object, "after"), pool_match_setup_of(match));
    if (!carom_json_ok(object.reader)) {
        return;
    }
    const carom_status status = pool_match_record(match, action, shot, ruling, &after);
    if (status == CAROM_ERROR_VALUE) {
        carom_json_fail(object, "this turn cannot follow the one before it");
    } else if (status == CAROM_ERROR_FULL) {
        carom_json_fail(object, "a match may not have more than %d turns", POOL_MAX_TURNS);
    } else if (status != CAROM_OK) {
        carom_json_fail(object, "%s", carom_status_text(status));
    }
}

pool_action pool_read_action(carom_json object, const pool_game_def *game) {
    pool_action action = {.kind = (pool_action_kind)carom_json_choice(
                              field(&object, "action"), pool_action_names, POOL_ACTION_COUNT)};
    if (action.kind == POOL_ACTION_CHOOSE) {
        action.choice = pool_read_choice(field(&object, "choice"), game);
    } else if (action.kind == POOL_ACTION_SHOOT) {
        action.cue_ball = pool_read_vec2(field(&object, "cue_ball"));
        action.stroke = pool_read_stroke(field(&object, "stroke"));
        action.call = pool_read_call(field(&object, "call"));
    } else if (action.kind == POOL_ACTION_CONCEDE) {
        const carom_json out_of_turn = field(&object, "out_of_turn");
        action.out_of_turn = carom_json_present(out_of_turn) && carom_json_bool(out_of_turn);
    }
    return action;
}

static void read_shooting_turn(carom_json object, pool_match *match, const pool_action *action,
                               shot_lists *lists) {
    carom_json_keys(object, TURN_KEYS " ruling duration contacts segments " POOL_ACTION_KEYS);
    const pool_set in_play = pool_match_state(match)->layout.on_table;
    const pool_ruling ruling = pool_read_ruling(field(&object, "ruling"), pool_match_state(match));

    const double duration = carom_json_real(field(&object, "duration"), 0, MAX_DURATION);
    read_lists(object, match, lists);
    if (lists->started != in_play && !lists->skips_segments) {
        carom_json_fail(field(&object, "segments"), "every ball on the table needs one at time 0");
    }
    const pool_shot shot = {duration, lists->contacts, lists->contact_count, lists->segments,
                            lists->segment_count};
    record(object, match, action, &shot, &ruling);
    *lists = (shot_lists){.contacts = lists->contacts,
                          .segments = lists->segments,
                          .skips_segments = lists->skips_segments};
}

static void read_turn(carom_json object, pool_match *match, shot_lists *lists) {
    const pool_action action = pool_read_action(object, pool_match_setup_of(match)->rules.game);
    if (action.kind == POOL_ACTION_SHOOT) {
        read_shooting_turn(object, match, &action, lists);
        return;
    }
    const bool is_ruled = pool_action_has_ruling(action.kind);
    carom_json_keys(object, action.kind == POOL_ACTION_CHOOSE    ? TURN_KEYS " choice"
                            : action.kind == POOL_ACTION_CONCEDE ? TURN_KEYS " out_of_turn"
                            : is_ruled                           ? TURN_KEYS " ruling"
                                                                 : TURN_KEYS);
    if (lists->contact_count + lists->segment_count > 0) {
        carom_json_fail(object, "the contacts and segments before this turn have no shot");
    }
    const pool_ruling ruling =
        is_ruled ? pool_read_ruling(field(&object, "ruling"), pool_match_state(match))
                 : (pool_ruling){0};
    record(object, match, &action, &(pool_shot){0}, &ruling);
}

// ---- The file, record by record -----------------------------------------------------------------

static void move_to(pool_match *match, int played) {
    while (pool_match_played(match) > played && pool_match_undo(match)) {
    }
    while (pool_match_played(match) < played && pool_match_redo(match)) {
    }
}

static int64_t read_date(carom_json value) {
    return carom_json_present(value) ? carom_json_int64(value, -POOL_LAST_DATE, POOL_LAST_DATE)
                                     : POOL_NO_DATE;
}

static void read_event(carom_json object, const pool_match *match, pool_match_log *log) {
    const pool_event event =
        (pool_event)carom_json_choice(field(&object, "event"), pool_event_names, POOL_EVENT_COUNT);
    log->event_counts[event]++;
    if (event == POOL_EVENT_HINT) {
        carom_json_keys(object, "event date player");
        read_team(field(&object, "player"));
        return;
    }
    carom_json_keys(object, "event date played");
    const bool back = event == POOL_EVENT_UNDO;
    log->played = carom_json_int(field(&object, "played"), back ? 0 : log->played,
                                 back ? log->played : pool_match_recorded(match));
}

// Reads a turn or an event and returns true, or else reads part of the next shot.
static bool read_record(carom_json object, pool_match *match, pool_match_log *log,
                        shot_lists *lists) {
    if (carom_json_present(field(&object, "event"))) {
        read_event(object, match, log);
    } else {
        move_to(match, log->played);
        if (carom_json_present(field(&object, "segments")) &&
            !carom_json_present(field(&object, "action"))) {
            carom_json_keys(object, "contacts segments");
            read_lists(object, match, lists);
            return false;
        }
        read_turn(object, match, lists);
        log->played = pool_match_played(match);
        if (carom_json_present(field(&object, "physics_version"))) {
            carom_json_int(field(&object, "physics_version"), 1, INT_MAX);
        }
    }
    const int64_t date = read_date(field(&object, "date"));
    log->updated = date != POOL_NO_DATE ? date : log->updated;
    return true;
}

struct pool_match_reader {
    carom_json_reader *json;
    pool_match *match;
    pool_match_file *file;
    shot_lists lists;
    size_t complete; // bytes of the text, up to the end of the last whole turn or event
};

// A crash can leave the last record incomplete. It is dropped from the text too.
static bool step_log(pool_match_reader *reader) {
    pool_match *match = reader->match;
    pool_match_file *file = reader->file;
    pool_match_log *log = &file->log;
    carom_json object;
    if (carom_json_next(reader->json, &object)) {
        file->was_cut_short = !read_record(object, match, log, &reader->lists);
        reader->complete = file->was_cut_short ? reader->complete : log->text.size;
        return true;
    }
    file->was_cut_short |= carom_json_forgive_cut(reader->json);
    move_to(match, log->played);
    const int recorded = pool_match_recorded(match);
    log->newest_serial = recorded > 0 ? pool_match_turn(match, recorded - 1)->serial : 0;
    log->text.size = reader->complete;
    carom_write_line_end(&log->text);
    return false;
}

// Version 1 has only the turns that are kept, and then a foot that says how many stand.
static bool step_version_1(pool_match_reader *reader) {
    pool_match *match = reader->match;
    carom_json object;
    if (carom_json_expect_next(reader->json, &object) &&
        !carom_json_present(field(&object, "turns"))) {
        read_record(object, match, &reader->file->log, &reader->lists);
        return true;
    }
    carom_json_keys(object, "turns played");
    const int recorded = pool_match_recorded(match);
    const int turns = carom_json_int(field(&object, "turns"), 0, POOL_MAX_TURNS);
    if (turns != recorded) {
        carom_json_fail(field(&object, "turns"), "%d, but the file has %d", turns, recorded);
    }
    move_to(match, carom_json_int(field(&object, "played"), 0, recorded));
    carom_json_expect_end(reader->json);
    return false;
}

// Its id is made from its text, so that it is the same each time.
static void rewrite_version_1(const pool_match *match, pool_match_log *log) {
    const uint64_t id_bits = carom_hash_bytes(CAROM_HASH_START, log->text.bytes, log->text.size);
    *log = (pool_match_log){.text = log->text};
    log->text.size = 0;
    pool_log_begin(log, match, id_bits, POOL_NO_DATE);
    pool_log_changes(log, match, POOL_NO_DATE);
}

bool pool_is_match_head(carom_json object) {
    return carom_json_present(field(&object, "format"));
}

static void read_identity(carom_json head, pool_match_log *log) {
    const carom_json id = field(&head, "id");
    carom_json_copy_text(id, log->id, sizeof log->id);
    for (char *digit = log->id; *digit != '\0'; digit++) {
        *digit = (char)tolower((unsigned char)*digit);
    }
    if (strspn(log->id, "0123456789abcdef") != POOL_MATCH_ID_DIGITS) {
        carom_json_fail(id, "expected %d hexadecimal digits", POOL_MATCH_ID_DIGITS);
    }
    log->started = log->updated = read_date(field(&head, "started"));
    log->physics_version = carom_json_int(field(&head, "physics_version"), 1, INT_MAX);
}

static pool_match *read_head(carom_json head, pool_match_file *file) {
    carom_json_choice(field(&head, "format"), (const char *[]){POOL_MATCH_FORMAT}, 1);
    carom_json_version(head, POOL_MATCH_VERSION);
    file->version = carom_json_int(field(&head, "version"), 1, POOL_MATCH_VERSION);
    carom_json_keys(head, file->version == 1 ? HEAD_KEYS
                                             : HEAD_KEYS
                              " id started physics_version " POOL_SETUP_KEYS);
    if (file->version > 1) {
        read_identity(head, &file->log);
    }
    const pool_match_setup setup = pool_read_setup(head);
    const pool_state opening = pool_read_state(field(&head, "opening"), &setup);
    pool_match *match =
        carom_json_ok(head.reader) ? pool_match_create_from(&setup, &opening) : NULL;
    if (match == NULL) {
        carom_json_fail(head, "out of memory");
    }
    return match;
}

pool_match_reader *pool_match_reader_create(carom_json head, pool_match_file *file,
                                            bool wants_paths) {
    pool_match *match = read_head(head, file);
    pool_match_reader *reader = match != NULL ? malloc(sizeof *reader) : NULL;
    if (reader == NULL) {
        pool_match_destroy(match);
        carom_json_fail(head, "out of memory");
        return NULL;
    }
    *reader = (pool_match_reader){.json = head.reader,
                                  .match = match,
                                  .file = file,
                                  .lists = {.skips_segments = !wants_paths},
                                  .complete = file->log.text.size};
    carom_json_skip_numbers(head.reader, wants_paths ? NULL : "segments");
    return reader;
}

bool pool_match_reader_step(pool_match_reader *reader) {
    return reader->file->version == 1 ? step_version_1(reader) : step_log(reader);
}

pool_match *pool_match_reader_finish(pool_match_reader *reader) {
    if (reader == NULL) {
        return NULL;
    }
    pool_match *match = reader->match;
    if (!carom_json_ok(reader->json)) {
        pool_match_destroy(match);
        match = NULL;
    }
    free(reader->lists.contacts);
    free(reader->lists.segments);
    free(reader);
    return match;
}

pool_match *pool_read_match(carom_json head, pool_match_file *file) {
    pool_match_reader *reader = pool_match_reader_create(head, file, true);
    while (reader != NULL && pool_match_reader_step(reader)) {
    }
    pool_match *match = pool_match_reader_finish(reader);
    if (match != NULL && file->version == 1) {
        rewrite_version_1(match, &file->log);
    }
    if (file->log.text.fault != NULL) {
        carom_json_fail(head, "%s", file->log.text.fault);
        pool_match_destroy(match);
        return NULL;
    }
    return match;
}
