// run_soak shots|worlds|piles FIRST COUNT: plays those cases, prints each fault and the slowest
// case.
#include "soak.h"
#include "pool/core/table_variant.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct record {
    uint64_t number;
    double value;
} record;

static void keep_highest(record *best, uint64_t number, double value) {
    if (value > best->value) {
        *best = (record){number, value};
    }
}

// The least of a few tries, in ms: the others were interrupted.
static double time_shot(pool_sim *sim, const soak_shot *shot) {
    double least = INFINITY;
    for (int attempt = 0; attempt < 3; attempt++) {
        pool_shot played;
        const clock_t start = clock();
        soak_play_shot(sim, shot, &played);
        least = carom_min(least, 1e3 * (double)(clock() - start) / CLOCKS_PER_SEC);
    }
    return least;
}

enum { MAX_TABLES = 8, VARIANTS = POOL_CLOTH_AGE_COUNT * POOL_POCKET_SIZE_COUNT, LAWS = 2 };

// Made as they are needed.
static pool_sim *sims[MAX_TABLES * VARIANTS * LAWS];

// The cases take turns on every variant of every table that ships.
static soak_shot make_case(uint64_t number, pool_sim **sim) {
    uint64_t tables = 1;
    while (tables < MAX_TABLES && pool_tables[tables] != NULL) {
        tables++;
    }
    const int turn = (int)(number % (tables * VARIANTS));
    const pool_table_variant variant = {(pool_cloth_age)(turn % POOL_CLOTH_AGE_COUNT),
                                        (pool_pocket_size)(turn % VARIANTS / POOL_CLOTH_AGE_COUNT)};
    const pool_table table = pool_table_vary(pool_tables[turn / VARIANTS], variant);
    const soak_shot shot = soak_make_shot(&table, number, 0.45);
    pool_sim **slot = &sims[turn * LAWS + (int)shot.laws];
    if (*slot == NULL) {
        *slot = pool_sim_create((pool_physics){shot.laws, 1, table}, POOL_MAX_TABLE_BALLS);
    }
    *sim = *slot;
    return shot;
}

int main(int argc, char **argv) {
    const bool shots = argc == 4 && strcmp(argv[1], "shots") == 0;
    const bool piles = argc == 4 && strcmp(argv[1], "piles") == 0;
    if (!shots && !piles && !(argc == 4 && strcmp(argv[1], "worlds") == 0)) {
        fputs("usage: run_soak shots|worlds|piles FIRST COUNT\n", stderr);
        return 2;
    }
    const uint64_t first = strtoull(argv[2], NULL, 10);
    const uint64_t count = strtoull(argv[3], NULL, 10);
    long faults = 0;
    long airborne = 0;
    long perched = 0;
    double events = 0;
    record busiest = {0};
    record slowest = {0};
    for (uint64_t number = first; number < first + count; number++) {
        soak_result result;
        if (shots) {
            pool_sim *sim;
            const soak_shot shot = make_case(number, &sim);
            const clock_t start = clock();
            result = soak_check_shot(sim, &shot);
            if (1e3 * (double)(clock() - start) / CLOCKS_PER_SEC > slowest.value) {
                keep_highest(&slowest, number, time_shot(sim, &shot));
            }
        } else {
            result = piles ? soak_check_pile(number) : soak_check_world(number);
        }
        airborne += result.airborne;
        perched += result.perched;
        events += (double)result.events;
        keep_highest(&busiest, number, (double)result.events);
        if (result.fault) {
            faults++;
            printf("case %llu, at %.9f s: %s\n", (unsigned long long)number, result.time,
                   result.fault);
        }
    }
    printf("%llu %s, %ld faults; %.0f events on average, %.0f at most (case %llu)\n",
           (unsigned long long)count, argv[1], faults, events / (double)count, busiest.value,
           (unsigned long long)busiest.number);
    if (shots) {
        printf("%ld left the cloth; in %ld a ball came to rest off it\n", airborne, perched);
        printf("slowest shot: %.2f ms (case %llu)\n", slowest.value,
               (unsigned long long)slowest.number);
    }
    for (size_t i = 0; i < (size_t)MAX_TABLES * VARIANTS * LAWS; i++) {
        pool_sim_destroy(sims[i]);
    }
    return faults > 0 || count == 0;
}
