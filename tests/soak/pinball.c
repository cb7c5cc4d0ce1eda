// Plays pinball until a ball escapes or sticks.
// Usage: soak_pinball random|watches HOURS [FIRST_SEED]      Each game has the next seed.
#include "pinball/autoplay.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    if (argc < 3 || (strcmp(argv[1], "random") != 0 && strcmp(argv[1], "watches") != 0)) {
        fputs("usage: soak_pinball random|watches HOURS [FIRST_SEED]\n", stderr);
        return 2;
    }
    const autoplay_style style = argv[1][0] == 'r' ? AUTOPLAY_RANDOM : AUTOPLAY_WATCHES;
    const double wanted = 3600 * strtod(argv[2], NULL);
    uint64_t seed = argc > 3 ? strtoull(argv[3], NULL, 10) : 0;
    double seconds = 0;
    double steps = 0;
    double most_steps = 0;
    double longest_still = 0;
    double score = 0;
    int games = 0;
    int multiballs = 0;
    int faults = 0;
    do {
        autoplay play;
        autoplay_create(&play, style, seed);
        autoplay_game(&play, 1);
        if (play.fault) {
            printf("seed %" PRIu64 ", tick %" PRId64 ": %s, at (%.4f, %.4f)\n", seed,
                   play.game.tick, play.fault, play.fault_place.x, play.fault_place.y);
            faults++;
        }
        seconds += (double)play.game.tick * PINBALL_TICK;
        steps += (double)play.steps;
        most_steps = carom_max(most_steps, (double)play.most_steps);
        longest_still = carom_max(longest_still, (double)play.longest_still * PINBALL_TICK);
        score += (double)play.game.score;
        multiballs += play.game.multiballs > 0;
        games++;
        seed++;
        autoplay_destroy(&play);
    } while (seconds < wanted && faults < 10);
    printf("%.1f hours, %d games, %d faults\n", seconds / 3600, games, faults);
    printf("A game lasts %.0f s and scores %.0f; %d%% have a multiball\n", seconds / games,
           score / games, 100 * multiballs / games);
    printf("%.0f changes of path a second, and at most %.0f in a tick\n", steps / seconds,
           most_steps);
    printf("No ball was still for more than %.1f s\n", longest_still);
    return faults > 0;
}
