// carom-sim's options, the corners of its formats, and its refusals.
#include "sim/run.h"

// So that the JSON here needs no backslashes, ' stands for ".
static void write_input(const char *text) {
    char *json = strdup(text);
    for (char *quote = json; (quote = strchr(quote, '\'')) != NULL;) {
        *quote = '"';
    }
    write_text("in", json);
    free(json);
}

static void assert_file_has(const char *path, const char *part) {
    char *text = read_text(path);
    for (char *quote = text; (quote = strchr(quote, '"')) != NULL;) {
        *quote = '\'';
    }
    assert_contains(text, part);
    free(text);
}

static void assert_one_complaint(const char *part) {
    char *text = read_text("err");
    assert_ptr_equal(strchr(text, '\n'), text + strlen(text) - 1);
    free(text);
    assert_file_has("err", part);
}

// Where the ball that is listed at this place comes to rest, in the first line of output.
static carom_vec2 resting_place(size_t index) {
    json_t *lines = read_lines("out");
    const json_t *balls = json_object_get(json_array_get(lines, 0), "balls");
    const carom_vec2 position = vec_of(json_array_get(balls, index), "pos");
    json_decref(lines);
    return position;
}

static void any_ids_in_any_order(void **unused) {
    (void)unused;
    write_input("{'name':'é\\n%s','balls':[{'id':9000000000,'pos':[0,0],'vel':[0,0.9]},"
                "{'id':70,'pos':[0,0.4]},{'id':500,'pos':[0.4,-0.2]}],'expect':[1]}");
    assert_int_equal(RUN("shot", "-"), 0);
    assert_file_has("out", "{'name':'é\\n%s','duration':");
    assert_file_has("out", "{'id':70,'pocketed':true},{'id':500,'pos':[0.4,-0.2]}],'contacts':"
                           "[['ball',70,9000000000],['pocket',70,'side-left']]}\n");
}

static void a_cue_gives_the_motion_of_its_stroke(void **unused) {
    (void)unused;
    write_input("{'balls':[{'id':0,'pos':[0,0]}],"
                "'cue':{'speed':2.5,'angle':200,'elevation':40,'side':-0.4,'top':0.25}}");
    assert_int_equal(RUN("shot", "in", "--trace=0.5"), 0);
    assert_file_has("out", "'frames':[{'t':0,'balls':[{'id':0,'pos':[0,0],'vel':[-1.91887");
    assert_file_has("out", "'spin':[-36.79110");
}

static void swap_physics_stops_a_ball_that_real_physics_does_not(void **unused) {
    (void)unused;
    write_input("{'balls':[{'id':0,'pos':[0,0],'vel':[0.5,0]},{'id':1,'pos':[0.05715,0]}]}");
    assert_int_equal(RUN("shot", "in", "--physics", "swap"), 0);
    assert_near(resting_place(0).x, 0, 1e-6);
    assert_int_equal(RUN("shot", "in"), 0);
    assert_near(resting_place(0).x, 4e-4, 1e-4);
}

static void a_third_number_is_printed_only_off_the_cloth(void **unused) {
    (void)unused;
    write_input("{'table':'9ft','balls':[{'id':4,'pos':[1,0,0.1],'vel':[3,0,1]},"
                "{'id':2,'pos':[1,0,0]},{'id':3,'pos':[0,0,0.01]}]}");
    assert_int_equal(RUN("shot", "in", "--trace=1", "--repeat=2"), 0);
    assert_file_has("out", "'balls':[{'id':4,'off_table':true},{'id':2,'pos':[1,0]},"
                           "{'id':3,'pos':[0,0]}],'contacts':[['off',4]],");
    assert_file_has("out", "{'id':4,'pos':[1,0,0.1],'vel':[3,0,1],'spin':[0,0,0]},"
                           "{'id':2,'pos':[1,0],'vel':[0,0],");
    assert_int_equal(rename("out", "in"), 0);
    assert_int_equal(RUN("shot", "in"), 0);
    assert_file_has("out", "'balls':[{'id':2,'pos':[1,0]},{'id':3,'pos':[0,0]}]");
}

static void typed_heights_are_moved_clear_or_refused(void **unused) {
    (void)unused;
    static const char *const cases[][2] = {
        {"'balls':[{'id':0,'pos':[0,0]},{'id':1,'pos':[0,0,0.0571]}]", NULL},
        {"'balls':[{'id':0,'pos':[1.241425,0,0.005]}]", NULL},
        {"'table':'classic','balls':[{'id':0,'pos':[0,0,0.1]}]",
         "balls[0].pos: has a third number, but balls cannot leave the cloth of the table classic"},
        {"'table':'classic','balls':[{'id':0,'pos':[0,0,0],'vel':[1,0,0]}]", NULL},
        {"'table':'classic','balls':[{'id':0,'pos':[0,0],'vel':[1,0,1]}]",
         "balls[0].vel: has a third number"},
        {"'balls':[{'id':0,'pos':[0,0,-0.1]}]", "balls[0].pos[2]: "},
        {"'balls':[{'id':0,'pos':[0,0,0,0]}]", "balls[0].pos: "},
        {"'balls':[{'id':0,'pos':[0,0],'vel':[40,0,40]}]", "over the limit of 50"},
        {"'balls':[{'id':0,'pos':[0,0]},{'id':1,'pos':[0,0,0.05]}]", "overlaps ball 0 by 7.15 mm"},
        {"'balls':[{'id':0,'pos':[1.5,0,0.1]}]", "is beyond the rails"},
        {"'balls':[{'id':0,'pos':[1.35,0,0.02]}]", "overlaps a cushion, a rail"},
        {"'balls':[{'id':0,'pos':[0,0,0.1]}],'cue':{'speed':1}", "ball 0 is off the cloth"}};
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        char layout[200];
        snprintf(layout, sizeof layout, "{%s}", cases[index][0]);
        write_input(layout);
        assert_int_equal(RUN("shot", "in", "--table", "9ft"), cases[index][1] != NULL);
        if (cases[index][1] != NULL) {
            assert_one_complaint(cases[index][1]);
        }
    }
}

static void repeating_prints_the_same(void **unused) {
    (void)unused;
    static const char path[] = TEST_DATA "/play.jsonl";
    assert_int_equal(RUN("shot", path), 0);
    char *once = read_text("out");
    assert_int_equal(RUN("--repeat", "3", "shot", path), 0);
    assert_file_holds("out", once);
    free(once);
}

static void a_small_overlap_counts_as_touching(void **unused) {
    (void)unused;
    write_input("{'balls':[{'id':0,'pos':[0,0]},{'id':1,'pos':[0.05705,0]},"
                "{'id':2,'pos':[1.241525,0]}]}");
    assert_int_equal(RUN("shot", "in"), 0);
    assert_near(resting_place(1).x - resting_place(0).x, 0.05715, 1e-7);
    assert_near(resting_place(2).x, 1.241425, 1e-7);
}

// Row after row, nested as tightly as a table allows.
static void write_crowd(int count) {
    FILE *file = fopen("in", "w");
    fputs("{\"balls\":[{\"id\":0,\"pos\":[-1.2,-0.6],\"vel\":[1,0.2]}", file);
    for (int id = 1; id < count; id++) {
        const int row = id / 42;
        fprintf(file, ",{\"id\":%d,\"pos\":[%.4f,%.4f]}", id,
                -1.2 + 0.0576 * (id % 42) + 0.0288 * (row % 2), -0.6 + 0.05 * row);
    }
    fputs("]}", file);
    fclose(file);
}

static void a_thousand_balls_and_no_more(void **unused) {
    (void)unused;
    write_crowd(1000);
    assert_int_equal(RUN("shot", "in"), 0);
    assert_file_has("out", "{'id':999,");
    write_crowd(1001);
    assert_int_equal(RUN("shot", "in"), 1);
    assert_one_complaint("in:1: balls: expected a list of at most 1000, not of 1001");
}

// Every ball of a row has the most topspin allowed, and so presses on its neighbours.
static void a_shot_of_too_many_contacts_is_refused(void **unused) {
    (void)unused;
    FILE *file = fopen("in", "w");
    fputs("{\"balls\":[", file);
    for (int id = 0; id < 44; id++) {
        fprintf(file, "%s{\"id\":%d,\"pos\":[%.5f,0],\"spin\":[0,4999,0]}", id > 0 ? "," : "", id,
                -1.24 + 0.05715 * id);
    }
    fputs("]}", file);
    fclose(file);
    assert_int_equal(RUN("shot", "in"), 1);
    assert_one_complaint("in:1: cannot play this layout: the shot passes the limit of 200,000");
    assert_int_equal(RUN("shot", "in", "--trace", "60"), 1);
    assert_one_complaint("the limit of 200,000 contacts");
    assert_file_holds("out", "");
}

static void a_trace_of_too_many_frames_is_refused(void **unused) {
    (void)unused;
    write_crowd(1000);
    assert_int_equal(RUN("shot", "in", "--trace", "100000"), 1);
    assert_one_complaint("frames of 1000 balls pass the limit of 2000000");
    assert_file_holds("out", "");
}

static void assert_refusals(const char *command, const char *const cases[][2], size_t count) {
    for (size_t index = 0; index < count; index++) {
        write_input(cases[index][0]);
        assert_int_equal(RUN(command, "in"), 1);
        assert_one_complaint(cases[index][1]);
        assert_file_holds("out", "");
    }
}

#define BALLS(more) "{'balls':[{'id':0,'pos':[0,0]}," more "]}"
#define CUE(fields) "{'balls':[{'id':0,'pos':[0,0]}],'cue':{" fields "}}"

static void bad_layouts_are_refused_by_name(void **unused) {
    (void)unused;
    static const char *const cases[][2] = {
        {"{}", "in:1: balls: missing"},
        {"{'Balls':[]}", "in:1: Balls: unknown key"},
        {BALLS("{'id':1,'pos':[0.057,0]}"), "balls[1].pos: overlaps ball 0 by 0.15 mm"},
        {BALLS("{'id':1,'pos':[1.2416,0]}"), "balls[1].pos: overlaps a cushion by 0.175 mm"},
        {BALLS("{'id':1,'pos':[2,0]}"), "balls[1].pos: (2, 0) is off the table"},
        {BALLS("{'id':1,'pos':[0,0.68]}"), "(0, 0.68) is in a pocket"},
        {BALLS("{'id':0,'pos':[1,0]}"), "balls[1].id: id 0 is repeated"},
        {BALLS("{'id':-1,'pos':[1,0]}"), "balls[1].id: -1 is out of range"},
        {BALLS("{'id':1,'pos':[1]}"), "balls[1].pos: expected a list of 2, not of 1"},
        {BALLS("{'id':1,'pos':[1,'0']}"), "balls[1].pos[1]: expected a number"},
        {BALLS("{'id':1,'pos':[1,0],'vel':[40,31]}"), "balls[1].vel: the ball's speed of 50.6"},
        {BALLS("{'id':1,'pos':[1,0],'spin':[0,3000,4001]}"), "balls[1].spin: the ball's spin"},
        {CUE("'angle':3"), "cue.speed: missing"},
        {CUE("'speed':40"), "cue.speed: the ball's speed of 61.5"},
        {CUE("'speed':1,'side':0.8,'top':0.8"), "cue: side and top"},
        {CUE("'speed':1,'elevation':91"), "cue.elevation: 91 is out of range"},
        {"{'balls':[{'id':1,'pos':[0,0]}],'cue':{'speed':1}}", "cue: there is no ball 0"},
        {"{'balls':[{'id':0,'pos':[0,0],'vel':[1,0]}],'cue':{'speed':1}}",
         "cue: ball 0 has a vel"}};
    assert_refusals("shot", cases, sizeof cases / sizeof *cases);

    write_input("{'balls':[]}\n\n{\n'balls':3}");
    assert_int_equal(RUN("shot", "-"), 1);
    assert_file_has("out", "{'duration':0,'balls':[],'contacts':[]}\n");
    assert_one_complaint("standard input:3: balls:");
    assert_int_equal(RUN("shot", "absent"), 1);
    assert_one_complaint("absent: cannot read");
}

#define CASE(more) "{'rules':'wpa','on_table':[3,8]," more "}"

static void bad_cases_are_refused_by_name(void **unused) {
    (void)unused;
    static const char *const cases[][2] = {
        {"{'rules':'bar'}", "rules: 'bar' is not one of: casual, wpa, 9-ball"},
        {"{'rules':'wpa','on_table':[3],'events':[]}", "on_table: the 8 must be on the table"},
        {"{'rules':'wpa','on_table':[8,8],'events':[]}", "on_table[1]: ball 8"},
        {"{'rules':'9-ball','on_table':[9,10],'events':[]}", "on_table[1]: ball 10"},
        {"{'rules':'three-cushion','scores':[1,12],'on_table':[1,2],'events':[]}",
         "scores: a game to 5 is already over"},
        {"{'rules':'snooker','free_ball':1,'on_table':[1,21],'events':[]}",
         "free_ball: the game is not played with 1"},
        {CASE("'events':[['ball',0,4]]"), "events[0][2]: ball 4"},
        {CASE("'events':[['ball',3,3]]"), "events[0][2]: ball 3"},
        {CASE("'events':[['pocket',3,'foot-left'],['cushion',3]]"), "events[1][1]: ball 3"},
        {CASE("'events':[['pocket',3]]"), "events[0]: expected a list of 3"},
        {CASE("'events':[['pocket',3,'top']]"), "events[0][2]: 'top' is not one of"},
        {CASE("'call':{'ball':3},'events':[]"), "call.pocket: missing"}};
    assert_refusals("referee", cases, sizeof cases / sizeof *cases);
}

static void nine_ball_is_refereed_too(void **unused) {
    (void)unused;
    write_input("{'rules':'9-ball','on_table':[2,9],'events':[['ball',2,0],['ball',2,9],"
                "['pocket',9,'Side-Left']]}"
                "{'rules':'9-ball','on_table':[2,9],'call':'push-out','events':[]}"
                "{'rules':'9-ball','on_table':[2,9],'fouls':2,'events':[]}");
    assert_int_equal(RUN("referee", "in"), 0);
    assert_file_has("out", "{'foul':null,'next':null,'shooter':'open','ball_in_hand':null,"
                           "'winner':'shooter','reason':'Player 1 potted the 9.");
    assert_file_has("out", "'next':'opponent','shooter':'open','choices':['accept','pass']");
    assert_file_has("out", "'winner':'opponent'");
}

static void wrong_usage_exits_with_2(void **unused) {
    (void)unused;
    static const struct {
        const char *words[12], *complaint;
    } cases[] = {
        {{SIM}, "the command is missing: one of shot, referee, match"},
        {{SIM, "shoot", "-"}, "not 'shoot'"},
        {{SIM, "shot"}, "shot takes one FILE"},
        {{SIM, "shot", "a", "b"}, "shot takes one FILE"},
        {{SIM, "shot", "-", "--fast"}, "unknown option --fast"},
        {{SIM, "shot", "-", "-xy"}, "unknown option -x"},
        {{SIM, "shot", "-", "--trace"}, "--trace needs a value"},
        {{SIM, "shot", "-", "--trace", "nan"}, "--trace needs a number"},
        {{SIM, "shot", "-", "--repeat", "0"}, "--repeat needs a whole number"},
        {{SIM, "shot", "-", "--physics", "fake"}, "--physics must be one of real, swap"},
        {{SIM, "referee", "-", "--trace", "1"}, "referee has no option --trace"},
        {{SIM, "match", "chess"}, "GAME must be one of"},
        {{SIM, "match", "pool", "--rules", "bar"}, "--rules must be one of casual, wpa, 9-ball"},
        {{SIM, "match", "slime", "--rules", "wpa"}, "--rules must be one of first-to-7"},
        {{SIM, "match", "slime", "--a", "pro"}, "--b is missing"},
        {{SIM, "match", "slime", "--a", "pro", "--b", "easy", "--games", "1", "--seed", "-1"},
         "--seed needs a whole number"}};
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        assert_int_equal(run_sim(cases[index].words), 2);
        assert_one_complaint(cases[index].complaint);
    }
    assert_int_equal(RUN("shot", "--help"), 0);
    assert_file_has("out", "Usage: carom-sim");
    assert_int_equal(RUN("--version"), 0);
    assert_file_has("out", "carom-sim 2.");
}

// Longer than the classic table, and with no pockets.
#define LONG_TABLE "'table':{'name':'long','base':'carom','length':4,'width':1.27}"
#define TO_THE_SIDE "'balls':[{'id':0,'pos':[0,0],'vel':[0,0.6]}]"

static void each_layout_is_played_on_its_own_table(void **unused) {
    (void)unused;
    write_input("{'name':'a'," TO_THE_SIDE "}{'name':'b'," LONG_TABLE "," TO_THE_SIDE "}"
                "{'name':'c','table':'Classic'," TO_THE_SIDE "}");
    assert_int_equal(RUN("shot", "in", "--repeat", "2"), 0);
    assert_file_has("out", "{'name':'a','duration':");
    assert_file_has("out", "'contacts':[['pocket',0,'side-left']]}\n{'name':'b','table':{");
    assert_file_has("out", "'table':{'name':'long','style':'carom','length':4,");
    assert_file_has("out", "'contacts':[['cushion',0]]}\n{'name':'c','duration':");
    json_t *lines = read_lines("out");
    assert_true(json_equal(json_object_get(json_array_get(lines, 0), "contacts"),
                           json_object_get(json_array_get(lines, 2), "contacts")));
    json_decref(lines);

    write_input("{" LONG_TABLE ",'balls':[{'id':0,'pos':[1.9,0]}]}");
    assert_int_equal(RUN("shot", "in"), 0);
    assert_int_equal(rename("out", "in"), 0);
    assert_int_equal(RUN("shot", "in"), 0);
    assert_near(resting_place(0).x, 1.9, 0);

    write_input("{'table':'bar'," TO_THE_SIDE "}");
    assert_int_equal(RUN("shot", "in"), 1);
    assert_one_complaint("in:1: table: ");
    assert_one_complaint("classic");
}

static void only_a_game_with_push_outs_hears_one_and_never_on_the_break(void **unused) {
    (void)unused;
    static const char *const cases[][2] = {{"'rules':'9-ball'", "'foul':null"},
                                           {"'rules':'9-ball','break':true", "'foul':'no-contact'"},
                                           {"'rules':'wpa'", "'foul':'no-contact'"}};
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        char text[128];
        snprintf(text, sizeof text, "{%s,'on_table':[1,8,9],'call':'push-out','events':[]}",
                 cases[index][0]);
        write_input(text);
        assert_int_equal(RUN("referee", "in"), 0);
        assert_file_has("out", cases[index][1]);
    }
}

static void a_match_repeats_from_its_seed(void **unused) {
    (void)unused;
    const char *const words[] = {SIM,    "match",   "slime", "--a",    "random", "--b",
                                 "hard", "--games", "3",     "--seed", "7",      NULL};
    assert_int_equal(run_sim(words), 0);
    assert_file_has("out", "{'games':3,'wins':[0,3],'unfinished':0,");
    assert_file_holds("err", "");
    char *first = read_text("out");
    assert_int_equal(run_sim(words), 0);
    assert_file_holds("out", first);
    free(first);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(any_ids_in_any_order),
        scratch_test(a_cue_gives_the_motion_of_its_stroke),
        scratch_test(swap_physics_stops_a_ball_that_real_physics_does_not),
        scratch_test(a_third_number_is_printed_only_off_the_cloth),
        scratch_test(typed_heights_are_moved_clear_or_refused),
        scratch_test(repeating_prints_the_same),
        scratch_test(a_small_overlap_counts_as_touching),
        scratch_test(a_thousand_balls_and_no_more),
        scratch_test(a_shot_of_too_many_contacts_is_refused),
        scratch_test(a_trace_of_too_many_frames_is_refused),
        scratch_test(bad_layouts_are_refused_by_name),
        scratch_test(bad_cases_are_refused_by_name),
        scratch_test(nine_ball_is_refereed_too),
        scratch_test(only_a_game_with_push_outs_hears_one_and_never_on_the_break),
        scratch_test(each_layout_is_played_on_its_own_table),
        scratch_test(wrong_usage_exits_with_2),
        scratch_test(a_match_repeats_from_its_seed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
