// Finds the contacts of a step. Each ball has a reach, which it will not leave in the step, and
// every gap that the reaches could close is a contact.
#include "detection/broad_phase.h"
#include "detection/touches.h"
#include "pile/driven.h"
#include "pile/field.h"
#include "pile/stages.h"
#include "response/impact.h"

// As shares of the step's length and speed: the reach of a ball at rest, and the speed that a blow
// must be able to give a sleeping ball to wake it.
static const double least_reach = 0.1;
static const double waking_speed = 0.01;
// A step of so many balls costs too much to be cut short for one impact.
enum { CROWD = 128 };
// A sleeping ball wakes once it has been out of balance for so many steps, which a blow is not.
enum { UNBALANCED_STEPS = 2 };
// Of many balls that were put on one spot, each pushes away only so many at a time.
enum { MOST_DEEP_CONTACTS = 3 };

// s. An impact between balls that is due sooner is left to the solver.
static double shortest_cut(const pile_step *step) {
    return step->planned * carom_min((double)step->world->piles.awake_count / CROWD, 1);
}

// The events' predictions need a ball to be clear of everything, so until then it stays piled.
static void note_gap(step_ball *own, const pile_contact *c) {
    own->stays |= c->gap < -OVERLAP_TOLERANCE / 4;
    own->overlaps |= c->gap < -PILE_OVERLAP / 2 * c->radius;
}

static inline void add_contact(pile_step *step, const pile_contact *c) {
    if (step->contact_count < pile_contact_capacity(step->world->def.max_bodies)) {
        step->contacts[step->contact_count++] = *c;
    } else {
        step->overflows = true;
    }
}

// The solver keeps a ball in front of a plane that touches the wall. That of the nearest point
// would trip a ball that only passes a corner, such as the joint of two walls in a line, so it
// takes that of where the ball is heading.
static void turn_plane_ahead(pile_contact *c, const fixture *wall, const body *ball,
                             carom_vec2 travel) {
    carom_vec2 normal;
    const double end_gap =
        gap_to_fixture(wall, ball, carom_add(ball->path.motion.position, travel), &normal);
    const double gap = end_gap - carom_dot(normal, travel);
    // The gap is infinite where the ball would end up passing a gate.
    if (gap >= -PILE_OVERLAP / 4 * c->radius && gap < INFINITY &&
        carom_dot(normal, c->normal) > 0) {
        c->normal = normal;
        c->gap = gap;
    }
}

static void add_far_end(pile_step *step, pile_contact c, const fixture *f, const body *ball) {
    c.gap = gap_to_far_end(f, ball, ball->path.motion.position, &c.normal);
    c.bend = 0;
    c.arm = 1;
    if (c.gap < step->balls[c.ball].reach + SKIN * c.radius) {
        add_contact(step, &c);
    }
}

static void add_walls(pile_step *step, int32_t place, const swept_bounds *around) {
    carom_world *world = step->world;
    const body *ball = awake_ball(world, place);
    const carom_vec2 position = ball->path.motion.position;
    const double skin = SKIN * ball->hull.radius;
    for (int32_t k = 0, count = find_fixtures(world, around); k < count; k++) {
        const fixture *f = &world->at.fixtures[world->at.found[k]];
        if (!is_wall_for(f, ball)) {
            continue;
        }
        pile_contact c = {.ball = place,
                          .other = world->at.found[k],
                          .kind = PARTY_WALL,
                          .radius = ball->hull.radius};
        c.gap = gap_to_fixture(f, ball, position, &c.normal);
        if (c.gap >= step->balls[place].reach + skin) {
            continue;
        }
        note_gap(&step->balls[place], &c);
        const carom_vec2 offset = carom_sub(position, f->centre);
        if (f->hull.kind == HULL_ARC) {
            const double distance = carom_length(offset);
            c.bend = distance < f->hull.radius ? 1 / carom_max(distance, skin) : 0;
            add_far_end(step, c, f, ball);
        } else if (c.gap > 0 && carom_hull_curvature(&f->hull, offset) > 0) {
            turn_plane_ahead(&c, f, ball,
                             carom_scale(member_of(world, ball)->velocity, step->planned));
        }
        add_contact(step, &c);
    }
}

// How near another ball must be for this one to list it.
static inline double margin_of(const pile_step *step, int32_t place) {
    return 2 * step->balls[place].reach + SKIN * awake_ball(step->world, place)->hull.radius;
}

// A free ball joins the pile when it touches it. In a crowd it joins a step before.
static bool is_about_to_join(const pile_step *step, const body *ball, const approach *other,
                             const pile_contact *c) {
    const double closing =
        carom_dot(carom_sub(other->velocity, ball->path.motion.velocity), c->normal);
    const double notice = step->world->piles.awake_count >= CROWD ? step->planned : 0;
    return c->gap < SKIN * c->radius + positive_part(closing) * notice;
}

// Passes a ball's momentum on to the sleeping balls around it, shared between all that it touches
// but the one that it came from. So a blow wakes a whole row, but only a few layers of a heap.
static void wake_neighbours(const pile_step *step, int32_t place, int32_t first, int32_t touching) {
    carom_world *world = step->world;
    const pile_member *member = member_of(world, awake_ball(world, place));
    const double momentum = member->momentum / (touching > 2 ? touching - 1 : 1);
    for (const pile_contact *c = step->contacts + first; c < step->contacts + step->contact_count;
         c++) {
        body *other = other_body(step, c);
        if (!other->piled || other_place(step, c) != NONE) {
            continue;
        }
        if (member_of(world, other)->unbalanced_steps >= UNBALANCED_STEPS ||
            (c->gap < step->balls[place].reach &&
             momentum * other->ball.inverse_mass > waking_speed * step->speed)) {
            carom_wake_in_pile(world, other);
            member_of(world, other)->momentum = momentum;
        }
    }
}

static void note_driven(pile_step *step, body *driven) {
    pile_member *member = member_of(step->world, driven);
    if (member->step != step->world->piles.step) {
        member->step = step->world->piles.step;
        member->stamp = driven->stamp;
        step->world->at.pile.driven[step->driven_count++] = index_of(step->world, driven);
    }
}

static void add_balls(pile_step *step, int32_t place, const swept_bounds *around) {
    carom_world *world = step->world;
    const body *ball = awake_ball(world, place);
    const double margin = margin_of(step, place);
    const int32_t first = step->contact_count;
    int32_t touching = 0;
    int32_t deep = 0;
    for (int32_t k = 0, count = find_bodies(world, around); k < count; k++) {
        body *other = &world->at.bodies[world->at.found[k]];
        if (!bodies_meet(ball, other)) {
            continue;
        }
        if (other->driven) {
            note_driven(step, other);
            continue;
        }
        const approach now = body_at(other, world->time);
        const carom_vec2 offset = carom_sub(ball->path.motion.position, now.offset);
        const double distance = carom_length(offset);
        const pile_contact c = {.ball = place,
                                .other = world->at.found[k],
                                .kind = PARTY_BALL,
                                // Two on one spot part along x, each its own way.
                                .normal = distance > 0 ? carom_scale(offset, 1 / distance)
                                                       : carom_v2(ball < other ? -1 : 1, 0),
                                .gap = distance - (ball->hull.radius + other->hull.radius),
                                .radius = carom_min(ball->hull.radius, other->hull.radius)};
        touching += c.gap < SKIN * c.radius;
        note_gap(&step->balls[place], &c);
        if (!other->piled && is_about_to_join(step, ball, &now, &c)) {
            carom_wake_in_pile(world, other);
        }
        const int32_t theirs = other->piled ? other_place(step, &c) : NONE;
        const bool is_listed = theirs != NONE && theirs < place && c.gap < margin_of(step, theirs);
        const bool is_spare = !is_listed && c.gap < -SKIN * c.radius && makes_room(world, ball) &&
                              makes_room(world, other) && ++deep > MOST_DEEP_CONTACTS;
        if (c.gap < margin && !is_listed && !is_spare) {
            add_contact(step, &c);
        }
    }
    wake_neighbours(step, place, first, touching);
}

static void add_driven(pile_step *step, int32_t driven_place) {
    const carom_world *world = step->world;
    const body *driven = body_in_step(step, driven_place);
    const carom_vec2 centre = body_at(driven, world->time).offset;
    // The solver may speed a spinner up.
    const double travel =
        driven_travel(world, driven, step->planned) + (is_spinner(driven) ? step->length / 2 : 0);
    step->balls[driven_place] = (step_ball){.reach = travel, .parent = driven_place};
    const arms shape = is_turning(driven) ? arms_at(driven, world->time) : (arms){.count = 1};
    for (int32_t place = 0; place < world->piles.awake_count; place++) {
        const body *ball = awake_ball(world, place);
        const carom_vec2 offset = carom_sub(ball->path.motion.position, centre);
        const double radius = ball->hull.radius;
        const double margin = step->balls[place].reach + travel + 2 * SKIN * radius;
        if (!bodies_meet(ball, driven) ||
            carom_length(offset) > hull_reach(&driven->hull) + radius + margin) {
            continue;
        }
        for (int32_t arm = 0; arm < shape.count; arm++) {
            pile_contact c = {.ball = place,
                              .other = index_of(world, driven),
                              .arm = arm,
                              .driven_place = driven_place,
                              .kind = PARTY_DRIVEN,
                              .radius = radius};
            c.gap = is_turning(driven) ? carom_arm_distance(&shape, arm, offset, &c.normal) - radius
                                       : gap_between(ball, driven, offset, &c.normal);
            if (c.gap < margin) {
                note_gap(&step->balls[place], &c);
                add_contact(step, &c);
                step->balls[driven_place].stays = true;
            }
        }
    }
}

// Starts the solver's velocity afresh from the path, if that is not the pile's own.
static void read_path(const pile_step *step, int32_t place) {
    const carom_world *world = step->world;
    const body *ball = awake_ball(world, place);
    pile_member *member = member_of(world, ball);
    if (member->stamp != ball->stamp) {
        member->stamp = ball->stamp;
        member->velocity = steady_velocity(world, ball);
        member->spin = ball->path.motion.spin.z;
        member->velocity_time = world->time;
        member->acceleration =
            ball->phase == CAROM_PHASE_FLYING ? ball->path.acceleration : carom_v2(0, 0);
    }
}

static void prepare_ball(pile_step *step, int32_t place, double share) {
    carom_world *world = step->world;
    const body *ball = awake_ball(world, place);
    pile_member *member = member_of(world, ball);
    read_path(step, place);
    const double inverse_mass = ball->ball.inverse_mass;
    const double speed = carom_length(member->velocity);
    const double blow = carom_min(member->momentum * inverse_mass, stride_speed(step));
    member->momentum = carom_max(member->momentum, speed / inverse_mass);
    const double reach = least_reach * step->length + 1.25 * step->planned * carom_max(speed, blow);
    step->balls[place] = (step_ball){.field = field_on(world, ball),
                                     .reach = share * carom_min(reach, ball->hull.radius),
                                     .parent = place};
}

// With a share of each ball's usual reach. False if the contacts do not fit.
static NEVER_INLINE bool list_contacts(pile_step *step, double share) {
    carom_world *world = step->world;
    world->piles.step++;
    step->contact_count = 0;
    step->driven_count = 0;
    step->overflows = false;
    for (int32_t place = 0, known = 0; place < world->piles.awake_count; place++) {
        prepare_ball(step, place, share);
        const body *ball = awake_ball(world, place);
        const swept_bounds around =
            sweep_around(&ball->hull, ball->path.motion.position, margin_of(step, place));
        add_balls(step, place, &around);
        add_walls(step, place, &around);
        // A sleeping ball cannot give way, and would stall a driven body.
        for (; known < step->driven_count; known++) {
            if (driven_in_step(step, known)->moving) {
                carom_wake_pile(world, driven_in_step(step, known));
            }
        }
    }
    for (int32_t place = world->piles.awake_count; place < place_count(step); place++) {
        add_driven(step, place);
    }
    return !step->overflows;
}

// Now that it is known who is awake. A free ball's impacts are predicted as any others are.
static bool is_within_reach(const pile_step *step, const pile_contact *c) {
    if (c->kind != PARTY_BALL) {
        return true;
    }
    const int32_t theirs = other_place(step, c);
    return other_body(step, c)->piled &&
           c->gap < step->balls[c->ball].reach + (theirs == NONE ? 0 : step->balls[theirs].reach) +
                        SKIN * c->radius;
}

NEVER_INLINE bool carom_find_pile_contacts(pile_step *step) {
    for (int shift = 0; !list_contacts(step, 1.0 / (1 << shift)); shift += 2) {
        if (shift == 8) {
            step->contact_count = 0;
            return false;
        }
    }
    pile_contact *last = step->contacts;
    for (pile_contact *c = step->contacts; c < step->contacts + step->contact_count; c++) {
        if (is_within_reach(step, c)) {
            const contact_key key = key_of(step, c);
            const kept_contact *kept = find_kept(key.keeper, key.other);
            c->was_kept = kept != NULL;
            c->speed = kept ? kept->speed : -1;
            c->force =
                kept ? carom_v2(key.sign * kept->force_x, key.sign * kept->force_y) : c->force;
            *last++ = *c;
        }
    }
    step->contact_count = (int32_t)(last - step->contacts);
    return true;
}

// m/s, on their paths.
static double closing_of(const pile_step *step, const pile_contact *c) {
    const body *other = other_body(step, c);
    const carom_motion *own = &awake_ball(step->world, c->ball)->path.motion;
    const carom_vec2 theirs =
        other ? surface_velocity(other, step->world->time, own->position) : carom_v2(0, 0);
    return carom_dot(carom_sub(theirs, own->velocity), c->normal);
}

// Two that are already pressed together pass a blow on, and do not bounce.
static bool would_bounce(const pile_step *step, const pile_contact *c) {
    return is_zero(c->force) && !c->has_bounced && c->gap > -SKIN * c->radius &&
           (c->kind != PARTY_BALL || other_place(step, c) != NONE) &&
           closing_of(step, c) > bounce_speed(step);
}

static NEVER_INLINE void bounce(const pile_step *step, pile_contact *c) {
    body *ball = awake_ball(step->world, c->ball);
    if (c->kind == PARTY_WALL) {
        carom_meet_fixture(step->world, ball, c->other);
    } else {
        carom_meet_body(step->world, ball, other_body(step, c));
    }
    c->has_bounced = true;
    read_path(step, c->ball);
    if (other_place(step, c) != NONE) {
        read_path(step, other_place(step, c));
    }
}

NEVER_INLINE void carom_play_pile_impacts(pile_step *step) {
    pile_contact *const end = step->contacts + step->contact_count;
    for (bool more = true; more;) {
        more = false;
        for (pile_contact *c = step->contacts; c < end; c++) {
            if (c->gap < SKIN * c->radius && would_bounce(step, c)) {
                bounce(step, c);
                more = true;
            }
        }
    }
    const double shortest = shortest_cut(step);
    for (const pile_contact *c = step->contacts; c < end; c++) {
        if (c->gap >= SKIN * c->radius && would_bounce(step, c)) {
            // It ends just short, so that the solver does not slow them first.
            const double time = (c->gap - SKIN / 2 * c->radius) / closing_of(step, c);
            if (time >= (c->kind == PARTY_BALL ? shortest : shortest / 8)) {
                step->planned = carom_min(step->planned, time);
            }
        }
    }
}
