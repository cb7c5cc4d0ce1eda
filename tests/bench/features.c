// bench_features FEATURE MATCH times one feature of <carom/pool.h> over every turn of a match file,
// for tests/bench/interfaces. It prints the least CPU time of several passes, in s.
#include <carom/pool.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { LEAST_PASSES = 3 };
static const double least_time = 0.1; // s

static char *text;
static size_t size;
static carom_pool_match *source;
static carom_pool_match_info info;
static carom_pool_turn *turns;
static carom_pool_sim *sim;
static clock_t start; // of the part of a pass that counts

static void require(bool is_good) {
    if (!is_good) {
        fprintf(stderr, "bench_features: %s\n", carom_pool_error());
        exit(EXIT_FAILURE);
    }
}

static carom_pool_match *new_match(const carom_pool_layout *layout) {
    carom_pool_match_def def = carom_pool_match_default();
    def.seed = info.seed;
    def.race = info.race;
    def.layout = layout;
    carom_pool_match *match;
    require(carom_pool_match_create(&def, &match) == CAROM_OK);
    return match;
}

static void play(carom_pool_match *match, int index, const carom_pool_action *action) {
    carom_pool_turn turn;
    require(carom_pool_match_play(match, action) == CAROM_OK &&
            carom_pool_match_turn(match, index, &turn) == CAROM_OK);
}

static carom_pool_match *replay(void) {
    carom_pool_match *match = new_match(NULL);
    for (int index = 0; index < info.turn_count; index++) {
        play(match, index, &turns[index].action);
    }
    return match;
}

static void strike(const carom_pool_turn *turn) {
    carom_pool_shot shot;
    require(carom_pool_sim_strike(sim, &turn->before.layout, &turn->action.stroke, &shot) ==
            CAROM_OK);
}

static void referee(const carom_pool_turn *turn) {
    carom_pool_match *match = new_match(&turn->before.layout);
    play(match, 0, &(carom_pool_action){.kind = "shoot", .stroke = turn->action.stroke});
    carom_pool_match_destroy(match);
}

static void rack(const carom_pool_turn *turn) {
    (void)turn;
    carom_pool_match_destroy(new_match(NULL));
}

static void think(const carom_pool_turn *turn) {
    carom_pool_match *match = new_match(&turn->before.layout);
    carom_pool_search *search;
    require(carom_pool_search_create(match, "easy", 0, &search) == CAROM_OK);
    for (carom_pool_plan plan; !carom_pool_search_think(search, &plan);) {
    }
    carom_pool_search_destroy(search);
    carom_pool_match_destroy(match);
}

static void share(const carom_pool_turn *turn) {
    char link[CAROM_POOL_TEXT_SIZE];
    carom_pool_table *table;
    carom_pool_layout layout;
    carom_pool_stroke stroke;
    require(carom_pool_link_write(info.table, &turn->before.layout, &turn->action.stroke, link) ==
                CAROM_OK &&
            carom_pool_link_read(link, &table, &layout, &stroke) == CAROM_OK);
    carom_pool_table_destroy(table);
    strike(turn);
}

static void play_match(void) {
    carom_pool_match_destroy(replay());
}

static void write_match(void) {
    carom_pool_match *match = replay();
    start = clock();
    require(carom_pool_match_write(match, &(const char *){NULL}, &(size_t){0}) == CAROM_OK);
    carom_pool_match_destroy(match);
}

static void read_match(void) {
    carom_pool_match *match;
    require(carom_pool_match_read(text, size, "match", &match) == CAROM_OK);
    carom_pool_match_destroy(match);
}

static void review_match(void) {
    carom_pool_review *review;
    require(carom_pool_review_create(source, 0, info.turn_count, 0, &review) == CAROM_OK);
    while (!carom_pool_review_think(review)) {
    }
    carom_pool_review_destroy(review);
}

typedef struct feature {
    const char *name;
    void (*for_shot)(const carom_pool_turn *turn); // or else
    void (*for_match)(void);
} feature;

static const feature features[] = {{"strike", strike},
                                   {"referee", referee},
                                   {"rack", rack},
                                   {"think", think},
                                   {"link", share},
                                   {"play", NULL, play_match},
                                   {"write", NULL, write_match},
                                   {"read", NULL, read_match},
                                   {"review", NULL, review_match}};

static double time_pass(const feature *timed) {
    start = clock();
    if (timed->for_match != NULL) {
        timed->for_match();
    }
    for (int index = 0; timed->for_shot != NULL && index < info.turn_count; index++) {
        if (turns[index].has_shot) {
            timed->for_shot(&turns[index]);
        }
    }
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static void load(const char *path) {
    FILE *file = fopen(path, "rb");
    if (file == NULL || fseek(file, 0, SEEK_END) != 0 ||
        (text = malloc(size = (size_t)ftell(file))) == NULL || fseek(file, 0, SEEK_SET) != 0 ||
        fread(text, 1, size, file) != size) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    fclose(file);
    require(carom_pool_match_read(text, size, path, &source) == CAROM_OK);
    carom_pool_match_describe(source, &info);
    turns = calloc((size_t)info.turn_count, sizeof *turns);
    require(turns != NULL && carom_pool_sim_create(info.table, 1, &sim) == CAROM_OK);
    for (int index = 0; index < info.turn_count; index++) {
        require(carom_pool_match_turn(source, index, &turns[index]) == CAROM_OK);
    }
}

int main(int argc, char **argv) {
    for (size_t index = 0; argc == 3 && index < sizeof features / sizeof *features; index++) {
        if (strcmp(argv[1], features[index].name) == 0) {
            load(argv[2]);
            double least = INFINITY;
            double total = 0;
            for (int pass = 0; pass < LEAST_PASSES || total < least_time; pass++) {
                const double time = time_pass(&features[index]);
                least = fmin(least, time);
                total += time;
            }
            printf("%g\n", least);
            return EXIT_SUCCESS;
        }
    }
    fputs("Usage: bench_features FEATURE MATCH\n", stderr);
    return 2;
}
