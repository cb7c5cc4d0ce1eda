// What Carom 2.0 stored opens whole, under any later physics: a match of each cue game, an export
// with the player's other files, and a link.
#include "files/game.h"
#include "files/motion_sum.h"
#include "pool/challenges/day.h"
#include "pool/challenges/knockout_file.h"
#include "pool/challenges/progress.h"
#include "pool/files/shot_link.h"
#include "pool/record/record.h"
#include "pool/record/scan.h"
#include "pool/review/review.h"
#include "pool/rules/names.h"

#include <carom/backup.h>

#define SAVED MATCHES "/2027-01-02 11.39 Ana v Bo.json"

typedef struct known_match {
    const char *rules, *table, *players;
    int played, recorded, winner;
    int racks[POOL_TEAMS], points[POOL_TEAMS], fouls[POOL_TEAMS];
    int contacts, flights; // of all recorded shots; a flight is a segment in the air
    pool_set balls;        // at the end
    double layout_sum, motion_sum;
} known_match;

// These figures were taken from each match as it was played, and not from its file.
static const known_match known[] = {
    {"casual", "9ft", "Ana human, Zoë human", .played = 3, .recorded = 4, .winner = POOL_NOBODY,
     .fouls = {0, 1}, .contacts = 58, .flights = 4, .balls = 0xf7ff, .layout_sum = 54.1259682760085,
     .motion_sum = 46.7880590745601},
    {"wpa", "9ft", "Ana human, Computer hard", .played = 8, .recorded = 8, .winner = 1,
     .racks = {1, 2}, .contacts = 45, .balls = 0xffff, .layout_sum = 101.717097465515,
     .motion_sum = 44.706862405386},
    {"house", "Garage", "Ana human, Bo human, Cy human, Computer easy", .played = 4, .recorded = 4,
     .winner = POOL_NOBODY, .racks = {0, 1}, .fouls = {0, 1}, .contacts = 47, .balls = 0xdbff,
     .layout_sum = 22.7699223151043, .motion_sum = 23.8565699950948},
    {"9-ball", "9ft", "Ana human, Computer medium", .played = 12, .recorded = 12, .winner = 0,
     .racks = {1, 0}, .contacts = 78, .flights = 2, .balls = 0x1, .layout_sum = 0.899316881868336,
     .motion_sum = -46.5386736643482},
    {"10-ball", "9ft-worn-tight", "Ana human, Bo human", .played = 4, .recorded = 4,
     .winner = POOL_NOBODY, .contacts = 34, .balls = 0x7df, .layout_sum = 9.86061051457641,
     .motion_sum = 26.7927343899231},
    {"straight", "9ft", "Ana human, Bo human", .played = 3, .recorded = 3, .winner = POOL_NOBODY,
     .points = {0, 4}, .contacts = 54, .balls = 0xffed, .layout_sum = 115.197738732212,
     .motion_sum = 26.2122423647749},
    {"snooker", "snooker", "Ana human, Bo human", .played = 4, .recorded = 4, .winner = POOL_NOBODY,
     .points = {4, 6}, .fouls = {0, 1}, .contacts = 46, .balls = 0x3fffdf,
     .layout_sum = 140.655739429864, .motion_sum = 90.3560821573634},
    {"three-cushion", "carom", "Ana human, Bo human", .played = 2, .recorded = 2, .winner = 0,
     .racks = {1, 0}, .points = {2, 0}, .contacts = 20, .balls = 0x7,
     .layout_sum = 3.89151432449602, .motion_sum = 43.7355949221969},
    {"one-cushion", "carom", "Ana human, Computer pro", .played = 3, .recorded = 3,
     .winner = POOL_NOBODY, .points = {1, 1}, .contacts = 12, .balls = 0x7,
     .layout_sum = 2.32759633234423, .motion_sum = 41.159400281058},
    {"straight-rail", "carom", "Bo human, Ana human", .played = 4, .recorded = 4, .winner = 1,
     .racks = {0, 1}, .points = {1, 2}, .contacts = 18, .balls = 0x7,
     .layout_sum = -1.63164843728914, .motion_sum = 7.73435470510303},
};

enum { KNOWN = sizeof known / sizeof *known };

// The caller frees it.
static char *text_of(const char *rules) {
    char path[CAROM_FILE_PATH_SIZE];
    snprintf(path, sizeof path, TEST_DATA "/match-v2-%s.json", rules);
    return read_text(path);
}

static game start_on(const char *text) {
    put_file(SAVED, text);
    return start_with(SAVED);
}

static double layout_sum_of(const pool_layout *layout) {
    double sum = 0;
    for (pool_set rest = layout->on_table; rest != 0;) {
        const int ball = pool_set_take(&rest);
        sum += (ball + 1) * (layout->positions[ball].x + 2 * layout->positions[ball].y);
    }
    return sum;
}

static void check_setup(const pool_match_setup *setup, const known_match *expected) {
    char players[POOL_MAX_PLAYERS * 2 * POOL_NAME_SIZE] = "";
    for (int index = 0; index < pool_player_count(setup); index++) {
        const size_t used = strlen(players);
        snprintf(players + used, sizeof players - used, "%s%s %s", index > 0 ? ", " : "",
                 setup->players[index].name, pool_seat_names[setup->players[index].seat]);
    }
    assert_string_equal(players, expected->players);
    assert_string_equal(pool_game_name(setup->rules.game), expected->rules);
    assert_string_equal(setup->physics.table.name, expected->table);
}

static void check_shots(const pool_match *match, const known_match *expected) {
    int contacts = 0, flights = 0;
    double motion_sum = 0;
    for (int turn = 0; turn < pool_match_recorded(match); turn++) {
        const pool_shot *shot = &pool_match_turn(match, turn)->shot;
        contacts += shot->contact_count;
        motion_sum += motion_sum_of(shot);
        for (int index = 0; index < shot->segment_count; index++) {
            flights += pool_segment_is_airborne(&shot->segments[index]);
        }
    }
    assert_int_equal(contacts, expected->contacts);
    assert_int_equal(flights, expected->flights);
    assert_near(motion_sum, expected->motion_sum, 1e-11);
}

static void check_match(const pool_match *match, const known_match *expected) {
    const pool_state *state = pool_match_state(match);
    check_setup(pool_match_setup_of(match), expected);
    assert_int_equal(pool_match_played(match), expected->played);
    assert_int_equal(pool_match_recorded(match), expected->recorded);
    assert_int_equal(pool_match_winner(match), expected->winner);
    for (int team = 0; team < POOL_TEAMS; team++) {
        assert_int_equal(pool_match_score(match)->teams[team].racks, expected->racks[team]);
        assert_int_equal(pool_match_score(match)->teams[team].fouls, expected->fouls[team]);
        assert_int_equal(state->points[team], expected->points[team]);
    }
    assert_int_equal(state->layout.on_table, expected->balls);
    assert_near(layout_sum_of(&state->layout), expected->layout_sum, 1e-11);
    check_shots(match, expected);
}

// ---- Matches ------------------------------------------------------------------------------------

static void every_match_opens_whole_and_copies_whole(void **unused) {
    (void)unused;
    for (int index = 0; index < KNOWN; index++) {
        char *text = text_of(known[index].rules);
        game copy = start_on(text);
        check_match(copy.match, &known[index]);
        assert_false(pool_autosave_origin_of(copy.autosave).was_cut_short);
        carom_file_path path;
        assert_true(pool_autosave_copy(copy.autosave, copy.match, NULL, &path, &copy.error));
        assert_file_holds(path.text, text);
        quit(&copy);
        free(text);
    }
}

// With another speed, a stroke no longer gives its stored paths, just as under other physics.
static void change_every_speed(char *text) {
    const char key[] = "\"stroke\":[";
    assert_non_null(strstr(text, key));
    for (char *at = strstr(text, key); at != NULL; at = strstr(at + 1, key)) {
        char *digit = at + strlen(key);
        *digit = *digit == '1' ? '4' : '1';
    }
}

// Of the first shot, which stands in every match.
static pool_shot_review review_of(const pool_match *match, bool thinks) {
    pool_review *review = pool_review_create(match, (pool_turn_range){0, 1}, 1);
    assert_int_equal(pool_review_count(review), 1);
    while (thinks && !pool_review_think(review)) {
    }
    const pool_shot_review shot = *pool_review_shot(review, 0);
    pool_review_destroy(review);
    return shot;
}

static void no_outcome_comes_from_playing_a_stroke_again(void **unused) {
    (void)unused;
    for (int index = 0; index < KNOWN; index++) {
        char *text = text_of(known[index].rules);
        game copy = start_on(text);
        const double chance = review_of(copy.match, false).after;
        quit(&copy);

        change_every_speed(text);
        copy = start_on(text);
        check_match(copy.match, &known[index]);
        assert_near(review_of(copy.match, known[index].winner != POOL_NOBODY).after, chance, 0);
        quit(&copy);
        free(text);
    }
}

static void an_unfinished_match_resumes_and_goes_on_in_its_file(void **unused) {
    (void)unused;
    for (int index = 0; index < KNOWN; index++) {
        char *text = text_of(known[index].rules);
        put_file(SAVED, text);
        game copy = start();
        assert_int_equal(copy.resumed == POOL_RESUME_MATCH, known[index].winner == POOL_NOBODY);
        if (copy.resumed == POOL_RESUME_MATCH) {
            play_and_save(&copy, 1);
            assert_int_equal(pool_match_played(copy.match), known[index].played + 1);
            assert_holds(SAVED, copy.match);
            char *grown = read_text(SAVED);
            assert_memory_equal(grown, text, strlen(text));
            free(grown);
        }
        quit(&copy);
        free(text);
    }
}

static int option_of(const pool_rules *rules, const char *name) {
    int index = 0;
    while (strcmp(rules->game->options.items[index].name, name) != 0) {
        index++;
        assert_true(index < rules->game->options.count);
    }
    return rules->options[index];
}

static void a_jump_a_hint_and_undone_turns_are_kept(void **unused) {
    (void)unused;
    const char *path = TEST_DATA "/match-v2-casual.json";
    game copy = start_with(path);
    const pool_stroke jump = pool_match_turn(copy.match, 1)->action.stroke;
    assert_true(jump.cue == POOL_CUE_JUMP && jump.speed == 3.2 && jump.elevation == 0.8);
    const pool_match_file file = assert_holds(path, copy.match);
    assert_true(file.version == 2 && file.log.physics_version == 2);
    assert_int_equal(file.log.event_counts[POOL_EVENT_HINT], 1);
    assert_int_equal(file.log.event_counts[POOL_EVENT_UNDO], 3);
    assert_int_equal(file.log.event_counts[POOL_EVENT_REDO], 1);
    assert_true(pool_match_redo(copy.match));
    assert_int_equal(pool_match_last_turn(copy.match)->ruling.potted, pool_set_of(12));
    quit(&copy);
}

static void house_rules_and_a_table_of_ones_own_are_kept(void **unused) {
    (void)unused;
    game copy = start_with(TEST_DATA "/match-v2-house.json");
    const pool_match_setup *setup = pool_match_setup_of(copy.match);
    assert_string_equal(setup->rules_name, "Friday night");
    assert_true(option_of(&setup->rules, "hand") == 1 && option_of(&setup->rules, "two_shots"));
    assert_true(setup->format == POOL_DOUBLES_BY_SHOT && setup->shot_clock == 30);
    assert_true(setup->rules.head_start[1] == 1 && setup->race == 3);
    assert_true(setup->physics.cloth_speed == 1.25 && setup->physics.table.half_length == 1.12);
    assert_int_equal(pool_match_turn(copy.match, 1)->action.kind, POOL_ACTION_TIME_OUT);
    quit(&copy);
}

static void after_a_miss_in_snooker_the_balls_can_be_put_back(void **unused) {
    (void)unused;
    game copy = start_with(TEST_DATA "/match-v2-snooker.json");
    const pool_state *state = pool_match_state(copy.match);
    assert_true(state->phase == POOL_PHASE_CHOOSE && state->team == 0);
    assert_near(layout_sum_of(&state->earlier.layout),
                layout_sum_of(&pool_match_last_turn(copy.match)->before.layout), 0);
    quit(&copy);
}

static void the_record_counts_them_all(void **unused) {
    (void)unused;
    for (int index = 0; index < KNOWN; index++) {
        char *text = text_of(known[index].rules);
        carom_file_path path;
        snprintf(path.text, sizeof path.text, MATCHES "/%s.json", known[index].rules);
        put_file(path.text, text);
        free(text);
    }
    pool_scan *scan = pool_scan_create(NULL);
    while (pool_scan_step(scan)) {
    }
    int count;
    const pool_record_file *files = pool_scan_files(scan, &count);
    pool_record record;
    assert_true(pool_record_build(&record, files, count, POOL_ALL_GAMES));
    assert_true(record.match_count == KNOWN && record.unreadable_count == 0);
    const pool_person *ana = &record.people[0];
    assert_string_equal(ana->name, "Ana");
    assert_true(ana->results.won == 3 && ana->results.lost == 1);
    assert_true(ana->unfinished == 6 && ana->rated == 4);
    pool_record_free(&record);
    pool_scan_destroy(scan);
}

// ---- The other files ----------------------------------------------------------------------------

static void import(void) {
    carom_import_counts counts;
    carom_error error;
    assert_true(carom_backup_import(TEST_DATA "/export-2.0.json", &counts, &error));
    assert_true(counts.added == 13 && counts.settings_added == 8);
}

static void the_log_has_a_result_of_each_other_game(void **unused) {
    (void)unused;
    const carom_result expected[] = {
        {"slime", "First to 7", "Orange", 0, CAROM_HIGHER_IS_BETTER, CAROM_OUTCOME_LOST, "Pro", 7},
        {"golf", "Dogleg", "Player 1", 5, CAROM_LOWER_IS_BETTER, .opponent = ""},
        {"pinball", "", "", 27700, .opponent = ""},
        {"pool", "Daily puzzle", "Ana", 1, CAROM_LOWER_IS_BETTER, CAROM_OUTCOME_LOST, ""},
        {"hockey", "", "Red", 1, CAROM_HIGHER_IS_BETTER, CAROM_OUTCOME_LOST, "Pro", 7}};
    const int count = sizeof expected / sizeof *expected;
    import();
    carom_error error;
    carom_result_log *log = carom_result_log_create(NULL, &error);
    assert_true(carom_result_log_refresh(log, &error));
    assert_true(carom_result_log_count(log) == count && carom_result_log_damaged(log) == 0);
    for (int index = 0; index < count; index++) {
        const carom_result *read = carom_result_log_at(log, index), *was = &expected[index];
        assert_string_equal(read->game, was->game);
        assert_string_equal(read->category, was->category);
        assert_string_equal(read->name, was->name);
        assert_string_equal(read->opponent, was->opponent);
        assert_true(read->score == was->score && read->opponent_score == was->opponent_score);
        assert_true(read->order == was->order && read->outcome == was->outcome);
    }
    int day;
    assert_true(pool_day_read("2027-01-02", &day));
    assert_int_equal(pool_progress_of(log, "Ana", day).today.tries, 1);
    carom_result_log_destroy(log);
}

static void the_table_the_knockout_and_the_drill_open(void **unused) {
    (void)unused;
    import();
    pool_opened opened;
    carom_error error;
    game house = start_with(TEST_DATA "/match-v2-house.json");
    assert_true(pool_open_file(newest_of(POOL_SAVE_TABLES).text, &opened, &error));
    assert_true(opened.is_table &&
                pool_table_equals(&opened.table, &pool_match_setup_of(house.match)->physics.table));
    quit(&house);

    pool_knockout knockout;
    assert_true(pool_knockout_load(&knockout, &error));
    assert_int_equal(knockout.entrants.count, 3);
    assert_string_equal(pool_game_name(knockout.terms.rules.game), "three-cushion");
    assert_int_equal(pool_knockout_next_tie(&knockout), POOL_FINAL);
    assert_string_equal(knockout.entrants.names[pool_tie_entrant(&knockout, POOL_FINAL, 0)], "Bo");
    assert_string_equal(knockout.entrants.names[pool_tie_entrant(&knockout, POOL_FINAL, 1)], "Zoë");

    game drill = start_with("data/carom/pool/own-shots/54feca30ccc2806d.json");
    assert_int_equal(pool_match_played(drill.match), 1);
    assert_int_equal(pool_match_turn(drill.match, 0)->action.stroke.cue, POOL_CUE_JUMP);
    quit(&drill);
}

// Both are of the first shot of the three-cushion match.
static void the_layout_and_the_link_give_their_shot(void **unused) {
    (void)unused;
    import();
    game copy = start_with(TEST_DATA "/match-v2-three-cushion.json");
    const pool_turn *turn = pool_match_turn(copy.match, 0);
    pool_opened opened;
    assert_true(pool_open_file(newest_of(POOL_SAVE_LAYOUTS).text, &opened, &copy.error));
    assert_string_equal(opened.layout.table->name, "carom");
    assert_near(layout_sum_of(&opened.layout), layout_sum_of(&turn->before.layout), 0);
    assert_near(opened.shot.stroke.speed, turn->action.stroke.speed, 0);
    assert_near(opened.shot.stroke.angle, turn->action.stroke.angle, 1e-14);

    const char link[] = "pool=8R6NvrEVHJf00000GSPy905Urwjim55gB5TOB4k3CE3f5STlXB9VYGc"
                        "GSuLyhlASd35TYn1c9x1W95STlXB9VYGcLqGqNLDF584LfpznDCbW6VLqGqN"
                        "LDF58F0000000000BLqGqNLDF5840000000000300000000000";
    pool_linked_shot linked;
    assert_true(pool_link_read(link, &linked, &copy.error));
    assert_string_equal(linked.physics.table.name, "carom");
    assert_near(layout_sum_of(&linked.layout), layout_sum_of(&turn->before.layout), 0);
    assert_true(pool_stroke_equals(&linked.stroke, &turn->action.stroke));
    quit(&copy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        files_test(every_match_opens_whole_and_copies_whole),
        files_test(no_outcome_comes_from_playing_a_stroke_again),
        files_test(an_unfinished_match_resumes_and_goes_on_in_its_file),
        files_test(a_jump_a_hint_and_undone_turns_are_kept),
        files_test(house_rules_and_a_table_of_ones_own_are_kept),
        files_test(after_a_miss_in_snooker_the_balls_can_be_put_back),
        files_test(the_record_counts_them_all),
        files_test(the_log_has_a_result_of_each_other_game),
        files_test(the_table_the_knockout_and_the_drill_open),
        files_test(the_layout_and_the_link_give_their_shot)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
