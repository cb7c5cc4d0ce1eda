// bench_slime [STEPS] times the training API on one core, with observations and rewards read out.
#include <carom/random.h>
#include <carom/slime.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MAX_MATCHES = 1024, SEATS = SLIME_SIDES * MAX_MATCHES };

static bool time_steps(const char *name, int matches, slime_player opponent, long steps) {
    static slime_buttons buttons[SEATS];
    static slime_observation observations[SEATS];
    static float rewards[SEATS];
    static slime_end ends[MAX_MATCHES];
    slime_gym_def def = slime_gym_default();
    def.matches = matches;
    def.players[SLIME_RIGHT] = opponent;
    slime_gym *gym;
    if (slime_gym_create(&def, &gym) != CAROM_OK) {
        return false;
    }
    carom_random random = {1};
    long done = 0;
    long points = 0;
    const clock_t start = clock();
    for (; done < steps; done += matches) {
        for (int seat = 0; seat < SLIME_SIDES * matches; seat++) {
            buttons[seat] = (slime_buttons)carom_random_below(&random, SLIME_BUTTON_SETS);
        }
        slime_gym_step(gym, buttons, observations, rewards, ends);
        for (int seat = 0; seat < SLIME_SIDES * matches; seat += SLIME_SIDES) {
            points += rewards[seat] != 0;
        }
    }
    const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    printf("slime, random buttons against %-7s %4d matches: %6.2f million steps a second (%ld "
           "points)\n",
           name, matches, (double)done / seconds / 1e6, points);
    slime_gym_destroy(gym);
    return true;
}

int main(int argc, char **argv) {
    const long steps = argc > 1 ? strtol(argv[1], NULL, 10) : 10000000;
    return !(steps > 0 && time_steps("random", 1, SLIME_PLAYER_BUTTONS, steps) &&
             time_steps("random", 64, SLIME_PLAYER_BUTTONS, steps) &&
             time_steps("random", MAX_MATCHES, SLIME_PLAYER_BUTTONS, steps) &&
             time_steps("easy", 64, SLIME_PLAYER_EASY, steps / 4) &&
             time_steps("pro", 64, SLIME_PLAYER_PRO, steps / 20));
}
