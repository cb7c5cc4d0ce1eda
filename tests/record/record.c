// The record: what counts, ratings, the figures of shots, the index, CSV and carom-sim record.
#include "pool/record/record.h"
#include "platform/fs.h"
#include "pool/record/boards.h"
#include "pool/record/csv.h"
#include "pool/record/scan.h"
#include "sim/run.h"
#include "support/games.h"

#define MATCHES "carom/pool/matches/"
#define INDEX "carom/" POOL_RECORD_INDEX

static const pool_player ANA = {"Ana", POOL_SEAT_HUMAN};
static const pool_player BO = {"Bo", POOL_SEAT_HUMAN};
static const pool_player HARD = {"Computer", POOL_SEAT_HARD};

// ---- Making matches -----------------------------------------------------------------------------

typedef struct played {
    pool_match *match;
    pool_match_log log;
    int64_t date;
} played;

static pool_match_setup setup_of(pool_player first, pool_player second, int race) {
    static uint64_t seed;
    pool_match_setup setup = pool_match_default_setup(++seed);
    setup.players[0] = first;
    setup.players[1] = second;
    setup.race = race;
    return setup;
}

static played begin(pool_match *match) {
    played game = {match, .date = 1800000000 + (int64_t)pool_match_setup_of(match)->seed};
    pool_log_begin(&game.log, match, 1, game.date); // the id must make no difference
    return game;
}

static played begin_with(pool_match_setup setup) {
    return begin(pool_match_create(&setup));
}

static void act(played *game, pool_action action) {
    assert_int_equal(pool_match_play(game->match, &action), CAROM_OK);
    pool_log_changes(&game->log, game->match, game->date);
}

// Each letter is a rack for the first team or the second.
static void give_racks(played *game, const char *winners) {
    for (; *winners != '\0'; winners++) {
        if (pool_match_state(game->match)->phase == POOL_PHASE_OVER) {
            act(game, (pool_action){.kind = POOL_ACTION_NEXT_RACK});
        }
        act(game,
            (pool_action){.kind = POOL_ACTION_CONCEDE,
                          .out_of_turn = pool_match_state(game->match)->team == *winners - 'a'});
    }
}

static void save(const played *game, const char *path) {
    carom_error error;
    assert_true(carom_writer_save(&game->log.text, path, &error));
}

static void end(played *game, const char *path) {
    save(game, path);
    carom_writer_free(&game->log.text);
    pool_match_destroy(game->match);
}

static void add_match(pool_match_setup setup, const char *winners, const char *path) {
    played game = begin_with(setup);
    give_racks(&game, winners);
    end(&game, path);
}

// ---- Reading the record -------------------------------------------------------------------------

static struct {
    pool_scan *scan;
    pool_record record;
    int read; // files that the index lacked
} opened;

static void close_record(void) {
    pool_record_free(&opened.record);
    pool_scan_destroy(opened.scan);
    opened.scan = NULL;
}

static const pool_record *open_record(void) {
    close_record();
    opened.scan = pool_scan_create(NULL);
    opened.read = pool_scan_left(opened.scan);
    while (pool_scan_step(opened.scan)) {
    }
    int count;
    const pool_record_file *files = pool_scan_files(opened.scan, &count);
    assert_true(pool_record_build(&opened.record, files, count, POOL_ALL_GAMES));
    return &opened.record;
}

static int leave(void **state) {
    close_record();
    return scratch_leave(state);
}

static const pool_person *person_named(const char *name) {
    const pool_person *person = pool_record_find(&opened.record, pool_identity_of_name(name));
    assert_non_null(person);
    return person;
}

static void assert_results(const char *name, int won, int lost, int unfinished, int rated) {
    const pool_person *person = person_named(name);
    assert_int_equal(person->results.won, won);
    assert_int_equal(person->results.lost, lost);
    assert_int_equal(person->unfinished, unfinished);
    assert_int_equal(person->rated, rated);
}

// ---- What counts --------------------------------------------------------------------------------

static void the_longest_copy_counts_and_so_does_one_that_parts_ways(void **state) {
    (void)state;
    const pool_match_setup setup = setup_of(ANA, BO, 2);
    add_match(setup, "a", MATCHES "short.json");
    add_match(setup, "aba", "carom/pool/shared/long.json");
    add_match(setup, "aba", "carom/pool/online/same.json");
    assert_int_equal(open_record()->copy_count, 2);
    assert_results("Ana", 1, 0, 0, 1);

    add_match(setup, "abb", MATCHES "other ending.json");
    pool_match_setup others = setup;
    others.players[1] = HARD;
    add_match(others, "aba", MATCHES "other players.json");
    add_match(setup_of(ANA, BO, 2), "a", MATCHES "other opening.json");
    assert_int_equal(open_record()->match_count, 4);
    assert_results("Ana", 2, 1, 1, 3);
    assert_int_equal(person_named("Ana")->opponents[0].results.racks_won, 4);
}

static void undo_and_hints_count_but_are_not_rated(void **state) {
    (void)state;
    played game = begin_with(setup_of(ANA, BO, 1));
    give_racks(&game, "b");
    pool_match_undo(game.match);
    give_racks(&game, "a");
    end(&game, MATCHES "undo.json");
    game = begin_with(setup_of(ANA, BO, 1));
    pool_log_hint(&game.log, game.match, game.date);
    give_racks(&game, "a");
    end(&game, MATCHES "hint.json");
    open_record();
    assert_results("Ana", 2, 0, 0, 0);
    assert_near(person_named("Ana")->rating.value, 1200, 0);
}

static void version_1_is_never_rated_and_is_a_copy_of_its_sequel(void **state) {
    (void)state;
    char *text = read_text(TEST_DATA "/match-v1.json");
    carom_error error;
    assert_true(carom_file_write(MATCHES "old.json", text, strlen(text), &error));
    free(text);
    assert_int_equal(open_record()->match_count, 1);

    pool_opened old;
    pool_match_file file;
    assert_true(
        pool_open_file_with_log(MATCHES "old.json", &pool_table_classic, &old, &file, &error));
    played game = {old.match, file.log, 1800000000};
    while (pool_match_redo(game.match)) {
    }
    while (pool_match_winner(game.match) == POOL_NOBODY) {
        give_racks(&game, "a");
    }
    end(&game, MATCHES "old.v2.json");
    assert_int_equal(open_record()->copy_count, 1);
    assert_results("Zoë \"100%s\"", 1, 0, 0, 0);
    assert_int_equal(opened.record.people->appearances->file->summary->status,
                     POOL_UNRATED_VERSION_1);
}

static void a_name_is_one_person_and_never_the_computer(void **state) {
    (void)state;
    const pool_player impostor = {"Computer (hard)", POOL_SEAT_HUMAN};
    add_match(setup_of((pool_player){" ZOË  Ж ", POOL_SEAT_HUMAN}, HARD, 1), "a", MATCHES "1.json");
    add_match(setup_of(impostor, (pool_player){"zoë ж", POOL_SEAT_HUMAN}, 1), "a",
              MATCHES "2.json");
    add_match(setup_of(ANA, (pool_player){"ana", POOL_SEAT_HUMAN}, 1), "a", MATCHES "3.json");
    add_match(setup_of(HARD, HARD, 1), "a", MATCHES "4.json");
    assert_int_equal(open_record()->person_count, 3);
    assert_int_equal(opened.record.match_count, 3);
    assert_string_equal(person_named("Zoë Ж")->name, "zoë ж");
    assert_int_equal(person_named("Zoë Ж")->opponent_count, 2);
    assert_results("Computer (hard)", 1, 0, 0, 1);
    assert_results("Ana", 0, 0, 0, 0);
    assert_true(pool_identity_of_name("Zoe") != pool_identity_of_name("Zoë"));
    assert_true(pool_identity_of_name("A na") != pool_identity_of_name("Ana"));
}

static void doubles_count_for_all_four(void **state) {
    (void)state;
    pool_match_setup setup = setup_of(ANA, BO, 1);
    setup.format = POOL_DOUBLES_BY_VISIT;
    setup.players[3] = HARD;
    add_match(setup, "a", MATCHES "1.json");
    open_record();
    assert_results("Player 3", 1, 0, 0, 1);
    assert_results("Bo", 0, 1, 0, 1);
    assert_int_equal(person_named("Ana")->opponent_count, 2);
    assert_true(person_named("Ana")->rating.value > 1200);
    assert_near(person_named("Ana")->rating.value, person_named("Player 3")->rating.value, 0);
    assert_near(person_named("Ana")->rating.value + person_named("Bo")->rating.value, 2400, 1e-9);
}

static void a_head_start_is_allowed_for(void **state) {
    (void)state;
    const pool_player cy = {"Cy", POOL_SEAT_HUMAN};
    pool_match_setup setup = setup_of(ANA, HARD, 3);
    setup.rules.head_start[0] = 2;
    add_match(setup, "a", MATCHES "1.json");
    add_match(setup_of(BO, HARD, 3), "aaa", MATCHES "2.json");
    setup = setup_of(cy, HARD, 1);
    pool_setup_choose_game(&setup, rules_named("snooker").game);
    setup.rules.head_start[0] = 30;
    add_match(setup, "a", MATCHES "3.json");
    open_record();
    assert_int_equal(person_named("Ana")->results.racks_won, 1);
    assert_true(person_named("Ana")->rating.value > 1200);
    assert_true(person_named("Ana")->rating.value < person_named("Bo")->rating.value - 100);
    assert_results("Cy", 1, 0, 0, 0);
}

// ---- Ratings ------------------------------------------------------------------------------------

static void the_levels_are_as_far_apart_as_they_were_measured(void **state) {
    (void)state;
    const double shares[] = {66.0 / 80, 60.0 / 80, 70.0 / 80}; // docs/record.md
    for (int step = 0; step < 3; step++) {
        const double lead = pool_first_rating((pool_seat)(POOL_SEAT_MEDIUM + step)).value -
                            pool_first_rating((pool_seat)(POOL_SEAT_EASY + step)).value;
        assert_near(pool_chance_of_race(lead, false, 1, 1), shares[step], 0.005);
    }
    assert_near(pool_chance_of_race(0, false, 1, 3), 0.875, 1e-12);
    assert_near(pool_chance_of_race(90, true, 99, 99) + pool_chance_of_race(-90, true, 99, 99), 1,
                1e-9);
}

static void a_rating_finds_a_strength_and_a_win_never_lowers_it(void **state) {
    (void)state;
    enum { PLAYERS = 20, MATCH_COUNT = 40 };
    carom_random random = {7};
    pool_match_summary *match = calloc(1, sizeof *match);
    match->player_count = 2;
    match->race = 3;
    double squares = 0;
    for (int player = 0; player < PLAYERS; player++) {
        const double strength = 900 + 50 * player;
        pool_player_rating rating = pool_first_rating(POOL_SEAT_HUMAN);
        for (int number = 0; number < MATCH_COUNT; number++) {
            const pool_seat level = (pool_seat)(POOL_SEAT_EASY + number % 4);
            pool_player_rating anchor = pool_first_rating(level);
            const double before = rating.value;
            match->winner = carom_random_below(&random, 10000) >=
                            10000 * pool_chance_of_race(strength - anchor.value, false, 3, 3);
            pool_rate_match(match, (pool_player_rating *[POOL_MAX_PLAYERS]){&rating, &anchor});
            assert_true(match->winner == 0 ? rating.value >= before : rating.value <= before);
            assert_near(anchor.value, pool_first_rating(level).value, 0);
        }
        squares += (rating.value - strength) * (rating.value - strength);
    }
    free(match);
    assert_near(sqrt(squares / PLAYERS), 0, 80);
}

// ---- Shots --------------------------------------------------------------------------------------

// The 3 is in front of a side pocket, and the cue ball 0.3 m behind it.
static pool_tally tally_of(carom_vec2 cue_ball, carom_vec2 aim, carom_vec2 next_ball) {
    const pool_match_setup setup = setup_of(ANA, BO, 1);
    pool_state opening = pool_state_rack(&setup.rules, &setup.physics.table, 0, 1);
    opening.is_break = false;
    opening.hand = POOL_HAND_NONE;
    opening.groups[0] = POOL_GROUP_SOLIDS;
    opening.groups[1] = POOL_GROUP_STRIPES;
    opening.layout.on_table = 0;
    pool_layout_put(&opening.layout, 0, cue_ball);
    pool_layout_put(&opening.layout, 3, carom_v2(0, 0.3));
    pool_layout_put(&opening.layout, 4, next_ball);
    pool_layout_put(&opening.layout, 8, carom_v2(-1, -0.3));
    pool_layout_put(&opening.layout, 11, carom_v2(-1, -0.1));
    played game = begin(pool_match_create_from(&setup, &opening));
    const double angle = atan2(aim.y - cue_ball.y, aim.x - cue_ball.x);
    act(&game, (pool_action){.stroke = {.speed = 1.2, .angle = angle, .top = -0.2}});
    end(&game, MATCHES "shot.json");
    open_record();
    return person_named("Ana")->tally;
}

static void assert_share(pool_share share, int count, int total) {
    assert_int_equal(share.count, count);
    assert_int_equal(share.total, total);
}

static void pots_misses_safeties_and_fouls_are_told_apart(void **state) {
    (void)state;
    const carom_vec2 centre = {0, 0};
    const carom_vec2 easy = {0.9, 0.45};
    pool_tally tally = tally_of(centre, carom_v2(0, 0.3), easy);
    assert_share(tally.by_distance[1], 1, 1);
    assert_share(tally.by_cut[0], 1, 1);
    assert_share(tally.position, 1, 1);
    assert_share(tally.fouls, 0, 1);
    assert_int_equal(tally.high_run, 1);
    assert_share(tally_of(centre, carom_v2(0, 0.3), carom_v2(1.24, 0)).position, 0, 1);

    const carom_vec2 ghost = {0, 0.3 - 0.05715};
    assert_share(tally_of(carom_v2(-0.6, ghost.y - 0.8), ghost, easy).by_cut[2], 1, 1); // 37°
    tally = tally_of(centre, carom_v2(0.02, 0.3), easy);
    assert_share(tally.pots, 0, 1);
    assert_share(tally.position, 0, 0);
    assert_share(tally_of(centre, carom_v2(0.045, 0.3), easy).pots, 0, 0);
    tally = tally_of(centre, carom_v2(-1, -0.1), easy);
    assert_share(tally.fouls, 1, 1);
    assert_share(tally.pots, 0, 0);
}

// ---- The index ----------------------------------------------------------------------------------

static void the_index_follows_the_files(void **state) {
    (void)state;
    const pool_match_setup setup = setup_of(ANA, BO, 2);
    add_match(setup, "a", MATCHES "1.json");
    add_match(setup_of(ANA, BO, 1), "b", MATCHES "2.json");
    open_record();
    open_record();
    assert_int_equal(opened.read, 0);
    assert_results("Ana", 0, 1, 1, 1);

    const int64_t modified = carom_fs_modified(MATCHES "1.json");
    add_match(setup, "aa", MATCHES "1.json");
    carom_fs_set_modified(MATCHES "1.json", modified);
    add_match(setup_of(ANA, BO, 1), "a", MATCHES "3.json");
    remove(MATCHES "2.json");
    open_record();
    assert_int_equal(opened.read, 2);
    assert_results("Ana", 2, 0, 0, 2);
}

static void a_damaged_index_changes_nothing(void **state) {
    (void)state;
    add_match(setup_of(ANA, BO, 1), "a", MATCHES "1.json");
    add_match(setup_of(ANA, BO, 2), "bb", MATCHES "2.json");
    open_record();
    const double rating = person_named("Ana")->rating.value;
    close_record();
    char whole[4096];
    FILE *file = fopen(INDEX, "rb");
    const size_t size = fread(whole, 1, sizeof whole, file);
    fclose(file);
    for (size_t at = 0; at < size; at += 1 + at / 3) {
        whole[at] ^= 0x40;
        file = fopen(INDEX, "wb");
        fwrite(whole, 1, at % 2 ? size : at, file);
        fclose(file);
        whole[at] ^= 0x40;
        open_record();
        assert_true(opened.read > 0);
        assert_results("Ana", 1, 1, 0, 2);
        assert_near(person_named("Ana")->rating.value, rating, 0);
        open_record();
        assert_int_equal(opened.read, 0);
    }
}

static void a_file_that_cannot_be_read_is_named_and_the_rest_count(void **state) {
    (void)state;
    add_match(setup_of(ANA, BO, 1), "a", MATCHES "good.json");
    char *text = read_text(TEST_DATA "/match-v1.json");
    strstr(text, "\"segments\":[")[40] = 'x';
    write_text(MATCHES "paths.json", text);
    free(text);
    write_text(MATCHES "empty.json", "");
    assert_int_equal(open_record()->unreadable_count, 2);
    assert_int_equal(RUN("record", "--name", "ANA"), 0);
    text = read_text("err");
    assert_contains(text, "paths.json:2: not valid JSON");
    assert_contains(text, "empty.json");
    free(text);
    json_t *lines = read_lines("out");
    assert_int_equal(json_array_size(lines), 1);
    assert_near(number_of(json_array_get(lines, 0), "rating"), person_named("Ana")->rating.value,
                0.5);
    json_decref(lines);
    assert_int_equal(RUN("record", "nowhere"), 1);
}

// ---- The log, and CSV ---------------------------------------------------------------------------

static void a_name_stays_text(void **state) {
    (void)state;
    static const char *const cells[][2] = {
        {"Ana", "\"Ana\""},        {"Player 1", "\"Player 1\""},
        {"Zoë", "\"Zoë\""},        {"=1+1", "\"'=1+1\""},
        {"+A", "\"'+A\""},         {"-A", "\"'-A\""},
        {"@A", "\"'@A\""},         {"\t=A", "\"'\t=A\""},
        {"＝A", "\"'＝A\""},       {"007", "\"'007\""},
        {"1e5", "\"'1e5\""},       {"3/4", "\"'3/4\""},
        {"€5", "\"'€5\""},         {"(5)", "\"'(5)\""},
        {"MARCH1", "\"'MARCH1\""}, {"May", "\"May\""},
        {"True", "\"'True\""},     {"'Bo", "\"''Bo\""},
        {"#N/A", "\"'#N/A\""},     {"a,\"b\"\nc", "\"a,\"\"b\"\"\nc\""}};
    for (size_t index = 0; index < sizeof cells / sizeof *cells; index++) {
        carom_writer text = {0};
        pool_write_csv_text(&text, cells[index][0]);
        carom_write_bytes(&text, "", 1);
        assert_string_equal(text.bytes, cells[index][1]);
        carom_writer_free(&text);
    }
}

static void the_log_is_in_the_boards_and_the_csv(void **state) {
    (void)state;
    add_match(setup_of(ANA, (pool_player){"=Bo", POOL_SEAT_HUMAN}, 2), "aba", MATCHES "1.json");
    carom_result results[] = {
        {"slime", .name = "Ana", .opponent = "Bo", .outcome = CAROM_OUTCOME_WON},
        {"slime", .name = "BO", .opponent = "Ana", .outcome = CAROM_OUTCOME_LOST},
        {"pool", "Ladder", "Ana", .opponent = "Computer"},
        {"golf", "Meadow", "Ana", 27, .order = CAROM_LOWER_IS_BETTER},
        {"golf", "Meadow", "Ana", 30, .order = CAROM_LOWER_IS_BETTER}};
    carom_error error;
    carom_result_log *log = carom_result_log_create(NULL, &error);
    for (size_t index = 0; index < sizeof results / sizeof *results; index++) {
        assert_true(carom_result_log_add(log, &results[index], &error));
    }
    pool_boards boards;
    assert_true(pool_boards_build(&boards, log));
    assert_int_equal(boards.count, 2);
    assert_near(boards.items[0].lines->best, 27, 0);
    assert_string_equal(boards.items[1].lines->last->name, "BO");
    assert_int_equal(boards.items[1].lines->lost, 2);
    pool_boards_free(&boards);
    carom_result_log_destroy(log);

    assert_int_equal(RUN("record", "--csv"), 0);
    char *text = read_text("out");
    assert_memory_equal(text,
                        "\xef\xbb\xbf"
                        "date,",
                        8);
    assert_contains(text, ",\"pool\",\"8-ball, casual\",\"Ana\",\"'=Bo\",won,2,1,,,human,rated,");
    int rows = 0;
    int commas = 0;
    bool is_quoted = false;
    for (const char *at = text; *at != '\0'; at++) {
        is_quoted ^= *at == '"';
        commas += *at == ',' && !is_quoted;
        if (*at == '\n') {
            assert_int_equal(commas, 46 * ++rows);
        }
    }
    assert_int_equal(rows, 1 + 2 + 4 + 2);
    free(text);
}

#define RECORD_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_enter, leave)

int main(void) {
    const struct CMUnitTest tests[] = {
        RECORD_TEST(the_longest_copy_counts_and_so_does_one_that_parts_ways),
        RECORD_TEST(undo_and_hints_count_but_are_not_rated),
        RECORD_TEST(version_1_is_never_rated_and_is_a_copy_of_its_sequel),
        RECORD_TEST(a_name_is_one_person_and_never_the_computer),
        RECORD_TEST(doubles_count_for_all_four),
        RECORD_TEST(a_head_start_is_allowed_for),
        cmocka_unit_test(the_levels_are_as_far_apart_as_they_were_measured),
        cmocka_unit_test(a_rating_finds_a_strength_and_a_win_never_lowers_it),
        RECORD_TEST(pots_misses_safeties_and_fouls_are_told_apart),
        RECORD_TEST(the_index_follows_the_files),
        RECORD_TEST(a_damaged_index_changes_nothing),
        RECORD_TEST(a_file_that_cannot_be_read_is_named_and_the_rest_count),
        cmocka_unit_test(a_name_stays_text),
        RECORD_TEST(the_log_is_in_the_boards_and_the_csv)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
