// Knockouts of every size, played through their file, and the files of their matches.
#include "pool/challenges/fixture.h"
#include "pool/challenges/knockout_file.h"
#include "pool/files/autosave.h"
#include "support/scratch.h"

#define FILE_PATH "carom/pool/knockout.json"

static pool_knockout drawn(int count, int game, uint64_t seed) {
    const pool_entrants entrants = {{"Ana", "Bo", "Cy", "Di \"D\"", "Éd", "=Flo", "Gus", "Hal"},
                                    count};
    pool_match_setup setup = pool_match_default_setup(seed);
    pool_setup_choose_game(&setup, pool_games[game]);
    setup.race = 1;
    setup.format = POOL_DOUBLES_BY_SHOT;
    setup.players[1].seat = POOL_SEAT_PRO;
    const pool_match_setup terms = pool_knockout_terms(&setup);
    return pool_knockout_draw(&entrants, &terms);
}

static pool_knockout saved_and_loaded(const pool_knockout *knockout) {
    pool_knockout loaded;
    carom_error error = {""};
    if (!pool_knockout_save(knockout, &error) || !pool_knockout_load(&loaded, &error)) {
        fail_msg("%s", error.text);
    }
    return loaded;
}

static pool_match *conceded(const pool_match_setup *setup) {
    pool_match *match = pool_match_create(setup);
    assert_int_equal(pool_match_play(match, &(pool_action){.kind = POOL_ACTION_CONCEDE}), CAROM_OK);
    return match;
}

static void all_but_the_winner_lose_once(void **state) {
    (void)state;
    for (int game = 0; game < pool_game_count; game++) {
        const int count = POOL_FEWEST_ENTRANTS + game % (POOL_MOST_ENTRANTS - 1);
        pool_knockout knockout = drawn(count, game, (uint64_t)game);
        assert_int_equal(pool_repeated_entrant(&knockout.entrants), -1);
        unsigned losers = 0;
        int matches = 0;
        for (int tie; (tie = pool_knockout_next_tie(&knockout)) != POOL_NO_TIE; matches++) {
            const pool_match_setup setup = pool_tie_setup(&knockout, tie);
            knockout = saved_and_loaded(&knockout);
            assert_true(pool_tie_seed(&knockout, tie) == setup.seed);
            assert_ptr_equal(knockout.terms.rules.game, pool_games[game]);
            assert_true(setup.format == POOL_SINGLES && setup.players[1].seat == POOL_SEAT_HUMAN);
            pool_match *match = conceded(&setup);
            const int winner = pool_match_winner(match);
            assert_false(losers >> pool_tie_entrant(&knockout, tie, winner) & 1);
            losers |= 1U << pool_tie_entrant(&knockout, tie, pool_opponent(winner));
            pool_tie_decide(&knockout, tie, match);
            assert_string_equal(knockout.entrants.names[pool_tie_winner(&knockout, tie)],
                                setup.players[winner].name);
            pool_match_destroy(match);
        }
        knockout = saved_and_loaded(&knockout);
        assert_int_equal(matches, count - 1);
        assert_int_equal(losers ^ 1U << pool_tie_winner(&knockout, POOL_FINAL), (1U << count) - 1);
    }
}

static void the_draw_gives_each_the_same_chance_of_a_bye(void **state) {
    (void)state;
    int byes[3] = {0};
    for (uint64_t seed = 0; seed < 900; seed++) {
        const pool_knockout knockout = drawn(3, 0, seed);
        assert_int_equal(pool_tie_entrant(&knockout, 2, 1), POOL_BYE);
        byes[knockout.entrants.names[pool_tie_entrant(&knockout, POOL_FINAL, 0)][0] - 'A']++;
    }
    for (int player = 0; player < 3; player++) {
        assert_in_range(byes[player], 250, 350);
    }
    assert_int_equal(pool_repeated_entrant(&(pool_entrants){{"Ana", "Bo", "ana"}, 3}), 2);
}

static void a_damaged_file_is_named_and_gives_no_knockout(void **state) {
    (void)state;
    pool_knockout knockout = drawn(4, 0, 1);
    carom_error error;
    knockout.results[POOL_FINAL].is_played = true; // before the semi-finals
    assert_true(pool_knockout_save(&knockout, &error));
    assert_false(pool_knockout_load(&knockout, &error));
    assert_contains(error.text, "results[0].tie");
    assert_int_equal(knockout.entrants.count, 0);
    static const char *const texts[] = {"", "{", "[]", "{\"format\":\"carom-pool-knockout\"}"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        write_text(FILE_PATH, texts[i]);
        assert_false(pool_knockout_load(&knockout, &error));
        assert_contains(error.text, "knockout.json");
    }
    assert_int_equal(remove(FILE_PATH), 0);
    assert_true(pool_knockout_load(&knockout, &error));
}

static void save_match(const pool_match_setup *setup) {
    pool_match *match = conceded(setup);
    pool_autosave *autosave = pool_autosave_create();
    carom_error error;
    pool_autosave_note_change(autosave, match);
    assert_true(pool_autosave_wait(autosave, &error));
    pool_autosave_destroy(autosave);
    pool_match_destroy(match);
}

static void matches_are_found_by_their_seeds(void **state) {
    (void)state;
    const pool_knockout knockout = drawn(4, 0, 1);
    const pool_match_setup ties[] = {pool_tie_setup(&knockout, 2), pool_tie_setup(&knockout, 3)};
    const pool_match_setup friendly = pool_match_default_setup(1);
    carom_file_path path;
    bool is_behind_fixture;
    save_match(&ties[0]);
    assert_false(pool_find_friendly_file(&path, &is_behind_fixture));
    save_match(&friendly);
    assert_true(pool_find_friendly_file(&path, &is_behind_fixture) && !is_behind_fixture);
    assert_false(pool_find_fixture_file(ties[1].seed, &path));
    save_match(&ties[1]);
    assert_true(pool_find_friendly_file(&path, &is_behind_fixture) && is_behind_fixture);
    assert_contains(path.text, "Player 1 v Player 2");
    for (int tie = 0; tie < 2; tie++) {
        assert_true(pool_find_fixture_file(ties[tie].seed, &path));
        assert_contains(path.text,
                        ties[tie].players[0].name[0] == 'D' ? "Di" : ties[tie].players[0].name);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(all_but_the_winner_lose_once),
                                       scratch_test(the_draw_gives_each_the_same_chance_of_a_bye),
                                       scratch_test(a_damaged_file_is_named_and_gives_no_knockout),
                                       scratch_test(matches_are_found_by_their_seeds)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
