#include "pool/scene/pose.h"

#include "pool/scene/space.h"

#include <carom/random.h>

#define TURN_STEP (1.0 / 60) // s; the spin's axis is taken as fixed for this long
#define RACKED_TILT 0.35     // rad, about each level axis at most
#define RACKED_TWIST 0.6     // rad, at most
#define DROP_OVERRUN 0.012   // m past the pocket's centre, where a dropping ball ends up
#define SLOWEST_SETTLING 7.0 // 1/s: even a ball that trickles in leaves the lip

pool_orientation pool_orientation_turned(pool_orientation orientation, carom_vec3 rotation) {
    const vec3s axis = pool_single(rotation);
    const float angle = glms_vec3_norm(axis);
    if (angle == 0) {
        return orientation;
    }
    const versors turned =
        glms_quat_normalize(glms_quat_mul(glms_quatv(angle, axis), pool_quaternion(orientation)));
    return (pool_orientation){turned.x, turned.y, turned.z, turned.w};
}

static carom_vec3 on_cloth(carom_vec2 position) {
    return carom_v3(position.x, position.y, POOL_BALL_RADIUS);
}

pool_poses pool_poses_racked(const pool_layout *layout) {
    pool_poses poses;
    carom_random random = {1};
    for (int ball = 0; ball < POOL_BALL_COUNT; ball++) {
        carom_vec3 askew;
        askew.x = carom_random_range(&random, -RACKED_TILT, RACKED_TILT);
        askew.y = carom_random_range(&random, -RACKED_TILT, RACKED_TILT);
        askew.z = carom_random_range(&random, -RACKED_TWIST, RACKED_TWIST);
        poses.balls[ball].orientation = pool_orientation_turned(POOL_UPRIGHT, askew);
    }
    pool_poses_place(&poses, layout);
    return poses;
}

void pool_poses_place(pool_poses *poses, const pool_layout *layout) {
    for (int ball = 0; ball < POOL_BALL_COUNT; ball++) {
        poses->balls[ball].visible = pool_set_has(layout->on_table, ball);
        poses->balls[ball].centre = on_cloth(layout->positions[ball]);
    }
}

static pool_orientation spun(pool_orientation orientation, carom_vec3 spin, double duration) {
    return pool_orientation_turned(
        orientation, carom_v3(spin.x * duration, spin.y * duration, spin.z * duration));
}

// Steps are counted from the path's start, so that the result is continuous in the end time.
static pool_orientation rolled(pool_orientation orientation, const carom_path *path, double end) {
    const int steps = (int)ceil((end - path->start) / TURN_STEP);
    for (int step = 0; step < steps; step++) {
        const double from = path->start + step * TURN_STEP;
        const double to = carom_min(from + TURN_STEP, end);
        orientation = spun(orientation, carom_path_at(path, (from + to) / 2).spin, to - from);
    }
    return orientation;
}

static const pool_contact *drop_of(const pool_shot *shot, int ball) {
    for (int i = 0; i < shot->contact_count; i++) {
        if (shot->contacts[i].kind == POOL_CONTACT_POCKET && shot->contacts[i].ball == ball) {
            return &shot->contacts[i];
        }
    }
    return NULL;
}

// The physics ends at the pocket's lip. From there the ball runs on to the middle, and falls.
static void fall(pool_ball_pose *pose, carom_motion at_lip, pool_pocket pocket, double elapsed) {
    const carom_vec2 end =
        carom_mul_add(pool_table_pocket(pocket).centre, DROP_OVERRUN, carom_unit(at_lip.velocity));
    const carom_vec2 way = carom_sub(end, at_lip.position);
    const double rate =
        carom_max(carom_length(at_lip.velocity) / carom_length(way), SLOWEST_SETTLING);
    const double duration = carom_min(elapsed, POOL_DROP_TIME);
    const double settled = 1 - exp(-rate * duration);
    const double share = duration / POOL_DROP_TIME;
    pose->visible = elapsed < POOL_DROP_TIME;
    pose->centre = on_cloth(carom_mul_add(at_lip.position, settled, way));
    pose->centre.z -= POOL_POCKET_DEPTH * share * share;
    pose->orientation = spun(pose->orientation, at_lip.spin, settled / rate);
}

static pool_ball_pose pose_in_shot(pool_orientation orientation, const pool_shot *shot, int ball,
                                   double time) {
    const pool_contact *drop = drop_of(shot, ball);
    const double end = carom_clamp(time, 0, drop ? drop->time : shot->duration);
    const carom_path *path = NULL;
    for (int i = 0; i < shot->segment_count; i++) {
        const pool_segment *segment = &shot->segments[i];
        if (segment->ball == ball && (!path || segment->path.start < end)) {
            orientation = path ? rolled(orientation, path, segment->path.start) : orientation;
            path = &segment->path;
        }
    }
    if (!path) {
        return (pool_ball_pose){.orientation = orientation};
    }
    const carom_motion motion = carom_path_at(path, end);
    pool_ball_pose pose = {true, on_cloth(motion.position), rolled(orientation, path, end)};
    if (drop && time > drop->time) {
        const bool over = time >= drop->time + POOL_DROP_TIME; // the subtraction may round down
        fall(&pose, motion, (pool_pocket)drop->other, over ? POOL_DROP_TIME : time - drop->time);
    }
    return pose;
}

pool_poses pool_poses_in_shot(const pool_poses *before, const pool_shot *shot, double time) {
    pool_poses poses;
    for (int ball = 0; ball < POOL_BALL_COUNT; ball++) {
        poses.balls[ball] = pose_in_shot(before->balls[ball].orientation, shot, ball, time);
    }
    return poses;
}
