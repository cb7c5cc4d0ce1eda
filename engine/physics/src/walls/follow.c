#include "walls/follow.h"

#include "detection/broad_phase.h"
#include "detection/touches.h"
#include "motion/cloth.h"
#include "motion/phase.h"
#include "response/law.h"

// m. A path goes this far past the end of a piece, so that the next one is plainly the nearest.
static const double overshoot = 1e-8;
// m/s^2. A chain that would have to pull less than this on the ball still holds it.
static const double least_pull = 1e-9;
// rad. A ball leaves a bend at this angle, or it would take long to show that it has.
static const double leaving_angle = 1e-5;

// The line that the ball's centre takes along a piece.
typedef struct track {
    int32_t piece;
    carom_vec2 tangent, normal; // unit: the way that the ball goes, and away from the piece
    double curvature;           // 1/m, positive if it bends towards the normal
    double room;                // m, until the curvature changes
    bool rounds_end;
} track;

// The ball's motion along a track, in m/s.
typedef struct track_motion {
    double speed;
    double rim_speed; // the speed at which its spin would roll
} track_motion;

// How that changes, in m/s^2.
typedef struct track_rates {
    carom_vec2 force; // for each kg
    double load;      // that the chain bears, for each kg
    double acceleration, rim_acceleration;
    double share;    // of a change in the force along the track that goes to the speed
    double duration; // s, for which these hold
    bool rolls, rests;
} track_rates;

// One parabola.
typedef struct track_step {
    double chord;     // m
    double sine;      // of half the angle that it turns
    double end_speed; // m/s
    double sideways;  // m/s, across the chord at the start, away from the piece
} track_step;

static track track_along(const carom_world *world, int32_t piece, carom_vec2 position,
                         carom_vec2 heading) {
    const fixture *f = &world->at.fixtures[piece];
    const hull *shape = &f->hull;
    const carom_vec2 p = carom_sub(position, f->centre);
    track t = {.piece = piece, .curvature = -carom_hull_curvature(shape, p)};
    const double distance = carom_hull_distance(shape, p, &t.normal);
    t.tangent = carom_scale(carom_left(t.normal), copysign(1, carom_cross(t.normal, heading)));
    carom_vec2 outwards; // from the nearer end
    if (shape->kind == HULL_ARC) {
        const double side = copysign(1, carom_cross(shape->axis, p));
        outwards = carom_scale(carom_left(carom_arc_end(shape, side)), side / shape->radius);
        t.rounds_end = !carom_arc_spans(shape, p);
        const double angle = carom_atan2(carom_cross(shape->axis, p), carom_dot(shape->axis, p));
        t.room = (f->outline.sweep / 2 - copysign(1, carom_cross(p, t.tangent)) * angle) *
                 carom_length(p);
    } else {
        outwards = carom_scale(shape->axis, copysign(1, carom_dot(shape->axis, p)));
        t.rounds_end = t.curvature != 0;
        t.room = shape->half_length - carom_dot(t.tangent, p);
    }
    if (t.rounds_end) {
        t.room = distance *
                 carom_atan2(fabs(carom_dot(t.normal, outwards)), -carom_dot(t.tangent, outwards));
    }
    t.room = carom_max(t.room, 0) + overshoot;
    return t;
}

// At a joint the ball touches two pieces. It takes a side before an end, and then the end that
// leads soonest to a side.
static track choose_track(carom_world *world, const body *ball, int32_t piece, carom_vec2 heading) {
    const carom_vec2 position = ball->path.motion.position;
    track best = track_along(world, piece, position, heading);
    if (!best.rounds_end) {
        return best;
    }
    const swept_bounds around = sweep_around(&ball->hull, position, OVERLAP_TOLERANCE);
    for (int32_t k = 0, count = find_fixtures(world, &around); k < count && best.rounds_end; k++) {
        const int32_t index = world->at.found[k];
        const fixture *f = &world->at.fixtures[index];
        carom_vec2 normal;
        if (index != piece && can_be_followed(f) && is_wall_for(f, ball) &&
            gap_to_fixture(f, ball, position, &normal) <= OVERLAP_TOLERANCE &&
            carom_distance(normal, best.normal) < 1e-3) {
            const track other = track_along(world, index, position, heading);
            best = !other.rounds_end || other.room < best.room ? other : best;
        }
    }
    return best;
}

// A ball rolls on the cloth if there is one, and else on the chain.
static double rim_speed_of(const carom_world *world, const body *ball, const track *t,
                           carom_vec2 heading) {
    const carom_vec3 spin = ball->path.motion.spin;
    return ball->hull.radius * (world->def.surface == CAROM_SURFACE_CLOTH
                                    ? carom_cross(heading, flat_part(spin))
                                    : spin.z * carom_cross(t->normal, t->tangent));
}

static ground ground_under(const carom_world *world, const body *ball) {
    const carom_world_def *def = &world->def;
    return world->has_ground ? ground_of(world, ball)->under
                             : (ground){.pull = gravity_on(world, ball),
                                        .surface = def->surface,
                                        .drag = def->drag,
                                        .cloth_friction = def->cloth_friction,
                                        .rolling_resistance = def->rolling_resistance,
                                        .rolling_drag = def->rolling_drag,
                                        .spin_decay = def->spin_decay};
}

static track_rates rates_on_track(const carom_world *world, const body *ball, const track *t,
                                  track_motion now) {
    const ground g = ground_under(world, ball);
    const double cloth_gravity = world->def.cloth_gravity;
    track_rates r = {.force = g.pull, .duration = INFINITY};
    const double weight = -carom_dot(r.force, t->normal);
    const double pull = carom_dot(r.force, t->tangent);
    const double slip = now.speed - now.rim_speed;
    r.load = weight + t->curvature * now.speed * now.speed;
    double grip = 0;
    double resistance = g.drag;
    if (g.surface == CAROM_SURFACE_NONE) {
        grip = friction_coefficient(&world->at.fixtures[t->piece].material, fabs(slip)) *
               positive_part(r.load);
        resistance = g.rolling_resistance * carom_clamp(r.load, 0, positive_part(weight));
    } else if (g.surface == CAROM_SURFACE_CLOTH) {
        grip = g.cloth_friction * cloth_gravity;
        resistance =
            (g.rolling_resistance * cloth_gravity + g.rolling_drag * now.speed) / ROLLING_SHARE;
        r.duration = 1 / (32 * g.rolling_drag);
    }
    const bool slips = grip > 0 && fabs(slip) > 1e-7 * (1 + now.speed);
    const double drive = slips ? pull : pull - resistance;
    r.rests = !slips && now.speed == 0 && fabs(pull) <= resistance;
    r.rolls = !slips && grip > 0 && fabs(drive) <= SLIP_RATIO * grip;
    const double friction = r.rolls ? -drive / SLIP_RATIO : -copysign(grip, slips ? slip : drive);
    r.acceleration = drive + friction;
    r.rim_acceleration = -friction * (SLIP_RATIO - 1);
    r.share = r.rolls ? ROLLING_SHARE : 1;
    const double slip_rate = r.acceleration - r.rim_acceleration;
    if (slips && slip * slip_rate < 0) {
        r.duration = carom_min(r.duration, -slip / slip_rate);
    }
    return r;
}

// m: the longest chord over which the rates hold well enough.
static double longest_chord(const track *t, const track_rates *r, double speed) {
    const double bend = fabs(t->curvature);
    const double force = carom_length(r->force);
    double length = t->room;
    double duration = r->duration;
    if (bend > 0) {
        length = carom_min(length, FOLLOW_ANGLE / bend);
        // A swing at the bottom of a bowl takes 25 steps, however small it is.
        duration = carom_min(duration, 0.25 / sqrt(bend * force));
        const double load_rate =
            t->curvature * (2 * r->acceleration + carom_dot(r->force, t->tangent));
        if (load_rate < 0) { // so that the steps close in on where the ball leaves
            length = carom_min(length, 0.9 * positive_part(r->load) / -load_rate + 1e-4 / bend);
        }
    }
    if (duration < INFINITY) {
        const double mean_speed = carom_max(speed + duration / 2 * r->acceleration, speed / 2);
        length = carom_min(length, mean_speed * duration);
    }
    const double angle_squared = length * bend * length * bend;
    return length * (1 - angle_squared / 24 * (1 - angle_squared / 80));
}

// Over a chord, or less if the ball stops.
static track_step step_over(const track *t, const track_rates *r, double speed, double chord) {
    const double pull = r->share * carom_dot(r->force, t->tangent);
    const double gain = r->share * carom_dot(r->force, t->normal) * t->curvature; // 1/s^2
    track_step s = {.chord = chord};
    double cosine = 1;
    double squared = 0;
    for (int pass = 0; pass < 3; pass++) {
        s.sine = s.chord * t->curvature / 2;
        cosine = sqrt(1 - s.sine * s.sine);
        const double acceleration = r->acceleration + pull * (cosine - 1);
        if (pass == 0) {
            squared = speed * speed + chord * (2 * acceleration + gain * chord);
        }
        if (squared > 0 || pass == 2) {
            break;
        }
        s.chord = carom_min(chord, fall_time(speed * speed / 2, acceleration, gain));
    }
    s.end_speed = sqrt(positive_part(squared));
    // Inside a bend the parabola touches it at most in the middle. Outside, it is steeper than the
    // bend at both ends.
    const double slope = s.sine > 0 ? -2 * s.sine / (1 + cosine) : -1.02 * s.sine / cosine;
    s.sideways = slope / sqrt(1 + slope * slope) *
                 (s.sine > 0 ? carom_min(speed, s.end_speed) : carom_max(speed, s.end_speed));
    return s;
}

// The longest step that strays from the track by less than the skin. Outside a bend a ball at rest
// needs a speed sideways to start, which is kept far below a hop's.
static track_step choose_track_step(const carom_world *world, const body *ball, const track *t,
                                    const track_rates *r, double speed) {
    for (double chord = longest_chord(t, r, speed);;) {
        const track_step s = step_over(t, r, speed, chord);
        const double sagitta = fabs(s.sine) * s.chord / 4;
        const double stray =
            s.sine > 0 ? sagitta * fabs(s.end_speed - speed) / carom_max(s.end_speed, speed)
                       : sagitta;
        if (!(stray > SKIN * ball->hull.radius) &&
            !(s.sideways > speed / 2 + world->min_separation / 100)) {
            return s;
        }
        chord = s.chord / 2;
    }
}

// Sets the ball's spin for a rim speed along a heading.
static carom_vec3 spin_on_track(const carom_world *world, const body *ball, const track *t,
                                carom_vec2 heading, double rim_speed) {
    const carom_vec3 spin = ball->path.motion.spin;
    const double rate = rim_speed / ball->hull.radius;
    return world->def.surface == CAROM_SURFACE_CLOTH
               ? with_z(carom_scale(carom_left(heading), rate), spin.z)
               : with_z(flat_part(spin), rate * carom_cross(t->normal, t->tangent));
}

static void plan_track_step(const carom_world *world, body *ball, const track *t,
                            const track_rates *r, track_motion now, const track_step *s) {
    const double cosine = sqrt(1 - s->sine * s->sine);
    const carom_vec2 along = carom_mul_add(carom_scale(t->tangent, cosine), s->sine, t->normal);
    const carom_vec2 across = carom_mul_add(carom_scale(t->normal, cosine), -s->sine, t->tangent);
    const double w = s->sideways;
    const double first = sqrt(positive_part(now.speed * now.speed - w * w));
    const double last = sqrt(positive_part(s->end_speed * s->end_speed - w * w));
    const double duration = 2 * s->chord / (first + last);
    const carom_vec2 leaving = carom_mul_add(carom_scale(along, first), w, across);
    const carom_vec2 arriving = carom_mul_add(carom_scale(along, last), -w, across);

    carom_path *path = &ball->path;
    path->motion.velocity = leaving;
    // On a straight line the rate is exact, however short the step.
    plan_steady(ball, r->rolls ? CAROM_PHASE_ROLLING : CAROM_PHASE_SLIDING,
                s->sine == 0 ? carom_scale(along, r->acceleration)
                             : carom_scale(carom_sub(arriving, leaving), 1 / duration),
                duration);
    ball->phase_end = carom_max(ball->phase_end, nextafter(path->start, INFINITY));
    ball->ball.support.wall = t->piece;
    ball->ball.support.end = last > 0 ? SUPPORT_STEERS : SUPPORT_STEERS_TO_STOP;

    path->motion.spin = spin_on_track(world, ball, t, first > 0 ? carom_unit(leaving) : along,
                                      r->rolls ? now.speed : now.rim_speed);
    const carom_vec3 end_spin =
        spin_on_track(world, ball, t, last > 0 ? carom_unit(arriving) : along,
                      r->rolls ? s->end_speed : now.rim_speed + duration * r->rim_acceleration);
    path->spin_rate = scale3(sub3(end_spin, path->motion.spin), 1 / duration);
    if (world->def.surface == CAROM_SURFACE_CLOTH) {
        carom_world_def cloth = world->def;
        cloth.spin_decay = ground_under(world, ball).spin_decay;
        carom_plan_z_spin(&cloth, ball);
    }
}

static bool leave_track(const carom_world *world, body *ball, const track *t, const track_rates *r,
                        track_motion now) {
    const double angle = t->curvature != 0 && !is_zero(r->force) ? leaving_angle : 0;
    const carom_vec2 heading = carom_unit(carom_mul_add(t->tangent, angle, t->normal));
    ball->path.motion.velocity = carom_scale(heading, now.speed);
    ball->path.motion.spin = spin_on_track(world, ball, t, heading, now.rim_speed);
    ball->ball.follow.left_stamp = ball->stamp;
    return false;
}

NEVER_INLINE bool carom_follow_chain(carom_world *world, body *ball, int32_t piece,
                                     bool keeps_speed) {
    carom_motion *motion = &ball->path.motion;
    track t = choose_track(world, ball, piece, motion->velocity);
    // Rounding and the allowance would otherwise add up from piece to piece.
    const double gap =
        gap_to_fixture(&world->at.fixtures[t.piece], ball, motion->position, &(carom_vec2){0});
    motion->position = carom_mul_add(
        motion->position, -carom_clamp(gap, -OVERLAP_TOLERANCE, OVERLAP_TOLERANCE), t.normal);

    track_motion now = {
        keeps_speed ? carom_length(motion->velocity) : carom_dot(motion->velocity, t.tangent), 0};
    now.speed = now.speed > STANDSTILL ? now.speed : 0;
    now.rim_speed = rim_speed_of(
        world, ball, &t, keeps_speed && now.speed > 0 ? carom_unit(motion->velocity) : t.tangent);
    track_rates r = rates_on_track(world, ball, &t, now);
    if (now.speed == 0 && r.acceleration <= 0) {
        t = choose_track(world, ball, t.piece, carom_scale(t.tangent, -1));
        now.rim_speed = -now.rim_speed;
        r = rates_on_track(world, ball, &t, now);
    }
    const bool is_still = now.speed == 0 && (r.rests || r.acceleration <= 0);
    if (r.load < (is_still ? least_pull : -least_pull) || t.curvature * overshoot > 0.01) {
        return leave_track(world, ball, &t, &r, now);
    }
    if (is_still) {
        const bool has_grip = world->def.surface == CAROM_SURFACE_CLOTH ||
                              has_friction(&world->at.fixtures[t.piece].material);
        motion->velocity = carom_v2(0, 0);
        motion->spin = has_grip ? carom_v3(0, 0, 0) : motion->spin;
        plan_steady(ball, CAROM_PHASE_RESTING, carom_v2(0, 0), INFINITY);
        return true;
    }
    const track_step s = choose_track_step(world, ball, &t, &r, now.speed);
    plan_track_step(world, ball, &t, &r, now, &s);
    return true;
}

bool carom_follow_on(carom_world *world, body *ball) {
    if (ball->ball.support.end == SUPPORT_STEERS_TO_STOP) {
        ball->path.motion.velocity = carom_v2(0, 0);
    }
    return carom_follow_chain(world, ball, ball->ball.support.wall, true);
}
