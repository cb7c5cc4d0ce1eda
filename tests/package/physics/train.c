// An outsider's training loop: the built-in pro against an agent that only backs away.
#include <carom/slime.h>

#include <stdio.h>

int main(void) {
    slime_gym_def def = slime_gym_default();
    def.players[SLIME_RIGHT] = SLIME_PLAYER_PRO;
    slime_gym *gym = NULL;
    if (slime_gym_create(&def, &gym) != CAROM_OK) {
        return 1;
    }
    const slime_buttons buttons[SLIME_SIDES] = {SLIME_BACK};
    slime_observation seen[SLIME_SIDES];
    float rewards[SLIME_SIDES] = {0};
    slime_gym_reset(gym, 1, seen);
    for (slime_end end = SLIME_END_NONE; end == SLIME_END_NONE;) {
        slime_gym_step(gym, buttons, seen, rewards, &end);
    }
    puts(rewards[SLIME_RIGHT] > 0 ? "pro wins" : "pro does not win");
    slime_gym_destroy(gym);
    return 0;
}
