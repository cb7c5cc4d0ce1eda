// An outsider's program, in C that is also C++: one ball hands its speed to another.
#include <carom/physics.h>

#include <stdio.h>

int main(void) {
    const carom_world_def def = carom_world_default();
    carom_world *world = NULL;
    if (carom_world_create(&def, &world) != CAROM_OK) {
        return 1;
    }
    carom_ball_def ball = carom_ball_default();
    carom_body_id struck;
    carom_ball_add(world, &ball, &struck);
    ball.motion.position.x = -1;
    ball.motion.velocity.x = 2;
    carom_ball_add(world, &ball, NULL);

    carom_world_advance_to(world, 1);
    carom_motion motion;
    carom_body_motion(world, struck, &motion);
    printf("at %.3f m, %.3f m/s\n", motion.position.x, motion.velocity.x);
    carom_world_destroy(world);
    return 0;
}
