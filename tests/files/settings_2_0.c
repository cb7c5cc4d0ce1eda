// The settings that Carom 2.0 saved are read whole, by the code that reads them in the window.
#include "support/scratch.h"

#include "golf/ui/window.h"
#include "lobby.h"
#include "pool/input/keys.h"
#include "pool/play/guide.h"
#include "pool/play/prefs.h"
#include "pool/setup/rule_sets.h"
#include "slime/ui/settings.h"
#include "state.h"

#include <carom/backup.h>

extern const carom_game pool_game, slime_game, golf_game;

// A host with no window. A file that cannot be read leaves a warning among its toasts.
static carom_app app;

static void import_for(const carom_game *game) {
    carom_import_counts counts;
    carom_error error;
    assert_true(carom_backup_import(TEST_DATA "/export-2.0.json", &counts, &error));
    app = (carom_app){.session.game = game};
}

static void the_hosts(void **unused) {
    (void)unused;
    import_for(&pool_game);
    assert_near(carom_preferences_load(&app.toasts).volume, 0.4, 0);
    carom_bindings bindings;
    carom_preferences_load_bindings(&bindings, &pool_game, &app.toasts);
    assert_int_equal(bindings.slots[POOL_DO_LEFT][BINDING_OTHER_KEY], 'Z');
    static carom_lobby lobby = {.app = &app, .name_offered = true};
    lobby_load_settings(&lobby);
    assert_false(lobby.name_offered);
    assert_int_equal(app.toasts.count, 0);
}

static void pools(void **unused) {
    (void)unused;
    import_for(&pool_game);
    static pool_prefs prefs;
    pool_prefs_load(&app, &prefs);
    assert_int_equal(app.toasts.count, 0);
    assert_true(prefs.guides[0] == POOL_GUIDE_FULL && prefs.strokes[0] == POOL_STROKE_REAL);
    assert_true(prefs.colour_blind);

    const pool_match_setup setup = pool_prefs_setup(&prefs, 1);
    assert_string_equal(setup.players[0].name, "Ana");
    assert_int_equal(setup.players[1].seat, POOL_SEAT_MEDIUM);
    assert_string_equal(pool_game_name(setup.rules.game), "house");
    assert_string_equal(setup.rules_name, "Friday night");
    assert_string_equal(setup.physics.table.name, "8ft-worn-tight");
    assert_true(setup.break_order == POOL_WINNER_BREAKS && setup.shot_clock == 45);
    assert_int_equal(setup.rules.head_start[0], 1);

    pool_rule_sets sets;
    carom_error error;
    assert_true(pool_rule_sets_load(&sets, setup.rules.game, &error));
    assert_int_equal(pool_rule_sets_find(&sets, "Friday night"), 0);
    assert_memory_equal(sets.items[0].options, setup.rules.options, sizeof setup.rules.options);
    assert_memory_not_equal(sets.items[0].options, (int[POOL_MAX_OPTIONS]){0},
                            sizeof setup.rules.options);
}

static void slimes(void **unused) {
    (void)unused;
    import_for(&slime_game);
    slime_settings settings;
    slime_settings_load(&app, &settings);
    assert_int_equal(app.toasts.count, 0);
    assert_string_equal(slime_settings_name(&settings, SLIME_LEFT).text, "Orange");
    assert_string_equal(slime_settings_name(&settings, SLIME_RIGHT).text, "Pro");
}

static void golfs(void **unused) {
    (void)unused;
    import_for(&golf_game);
    static golf_window game;
    // A missing hole stops it after it has read its settings, and before it needs a window.
    app.command = (carom_command){.option_count = 1,
                                  .options = {&(carom_option){.name = "file"}},
                                  .values = {"missing.json"}};
    app.session.has_options = true;
    assert_false(golf_game.start(&app, &game));
    assert_contains(app.failure.text, "missing.json");
    assert_int_equal(app.toasts.count, 0);
    assert_string_equal(game.names[0], "Ana");
    carom_world_destroy(game.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(the_hosts), scratch_test(pools),
                                       scratch_test(slimes), scratch_test(golfs)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
