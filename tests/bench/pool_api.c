// bench_pool_api plays the batches that tests/bench/python_pool sends, through <carom/pool.h> on
// the table 9ft. Each is a carom_pool_layout and 1,024 carom_pool_strokes on standard input, and is
// answered by a line with its CPU time in s.
#include <carom/pool.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { STROKES = 1024, BALLS = 16 };

int main(void) {
    static carom_pool_layout layout;
    static carom_pool_stroke strokes[STROKES];
    static carom_vec2 positions[STROKES * BALLS];
    static carom_pool_outcome outcomes[STROKES];
    const carom_pool_batch batch = {&layout, strokes, 1, 0, STROKES, BALLS, positions, outcomes};
    const carom_pool_table_def def = carom_pool_table_default();
    carom_pool_table *table;
    carom_pool_sim *sim = NULL;
    bool good = carom_pool_table_create(&def, &table) == CAROM_OK &&
                carom_pool_sim_create(table, 1, &sim) == CAROM_OK;
    while (good && fread(&layout, sizeof layout, 1, stdin) == 1 &&
           fread(strokes, sizeof strokes, 1, stdin) == 1) {
        const clock_t start = clock();
        good = carom_pool_sim_play_batch(sim, &batch) == CAROM_OK;
        printf("%g\n", (double)(clock() - start) / CLOCKS_PER_SEC);
        fflush(stdout);
    }
    if (!good) {
        fprintf(stderr, "%s\n", carom_pool_error());
    }
    carom_pool_sim_destroy(sim);
    carom_pool_table_destroy(table);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
