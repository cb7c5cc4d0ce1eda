#include "response/collapse.h"

#include "detection/arms.h"
#include "detection/broad_phase.h"
#include "detection/touches.h"
#include "motion/phase.h"
#include "motion/turning.h"
#include "response/law.h"

// Afterwards they part at this share of a typical closing speed, spread over their contacts. That
// keeps a millionth of the energy, and keeps the solver's error from starting new impacts.
static const double parting_share = 1e-3;
// Contacts join and leave the solution for a round a ball, and then only leave, for this many more.
enum { LEAVING_ROUNDS = 12 };

// A spinner counts as a ball that moves along x at the speed of its tips.
typedef struct island {
    carom_world *world;
    island_ball *balls;
    island_contact *contacts;
    int32_t ball_count, contact_count;
    surroundings outside;
} island;

static void add_ball(island *all, body *ball) {
    ball->walk.visited = true;
    ball->walk.next = all->ball_count; // its place in the island
    all->balls[all->ball_count++].body = index_of(all->world, ball);
}

static body *body_in(const island *all, int32_t place) {
    return &all->world->at.bodies[all->balls[place].body];
}

// 1/kg.
static double inverse_mass_in_island(const body *b) {
    return b->driven ? b->hull.radius * b->hull.radius / b->drive.turn.inertia
                     : b->ball.inverse_mass;
}

static carom_vec2 velocity_in_island(const body *b, double time) {
    return b->driven ? carom_v2(arms_at(b, time).speed * b->hull.radius, 0)
                     : body_at(b, time).velocity;
}

// The part of the other's velocity that takes it along a contact's normal.
static carom_vec2 far_side(const island *all, const island_contact *c) {
    const body *other = body_in(all, c->b);
    if (!other->driven) {
        return c->normal;
    }
    const carom_vec2 arm = carom_sub(body_at(body_in(all, c->a), all->world->time).offset,
                                     other->path.motion.position);
    return carom_v2(carom_cross(arm, c->normal) / other->hull.radius, 0);
}

static bool can_give_way(const carom_world *world, const body *other, carom_vec2 place,
                         carom_vec2 normal) {
    return !other->driven ||
           (is_free_spinner(other) &&
            (other->moving ||
             !carom_turning_is_rigid(
                 world, other,
                 carom_cross(normal, carom_sub(place, other->path.motion.position)))));
}

// They list their contacts with it in their turn.
static void add_balls_on_spinner(island *all, const body *spinner, double margin) {
    carom_world *world = all->world;
    const carom_vec2 pivot = spinner->path.motion.position;
    const swept_bounds around = sweep_around(&spinner->hull, pivot, margin);
    for (int32_t k = 0, count = find_bodies(world, &around); k < count; k++) {
        body *ball = &world->at.bodies[world->at.found[k]];
        const carom_vec2 offset = carom_sub(body_at(ball, world->time).offset, pivot);
        carom_vec2 normal;
        if (!ball->walk.visited && bodies_meet(ball, spinner) &&
            all->ball_count < island_capacity(world) &&
            gap_between_at(ball, spinner, world->time, offset, &normal) <= margin) {
            add_ball(all, ball);
        }
    }
}

static void add_touches_of(island *all, int32_t place, double margin) {
    carom_world *world = all->world;
    const body *ball = body_in(all, place);
    const approach now = body_at(ball, world->time);
    touches around;
    carom_find_touches(world, ball, margin, false, &around);
    for (const touch *t = around.items; t < around.items + around.count; t++) {
        body *other = touched_body(world, t);
        const bool gives_way = other && can_give_way(world, other, now.offset, t->normal);
        if (!gives_way) {
            note_surroundings(&all->outside, other);
        } else if (!other->walk.visited && all->ball_count < island_capacity(world)) {
            add_ball(all, other);
        }
        if ((gives_way && (!other->walk.visited || (!other->driven && other->walk.next < place))) ||
            all->contact_count == ISLAND_CONTACTS_A_BALL * island_capacity(world)) {
            continue;
        }
        const carom_vec2 theirs =
            other ? surface_velocity(other, world->time, now.offset) : carom_v2(0, 0);
        island_contact *c = &all->contacts[all->contact_count++];
        *c = (island_contact){.a = place,
                              .b = gives_way ? other->walk.next : NONE,
                              .normal = t->normal,
                              .active = true,
                              .separating = carom_dot(carom_sub(now.velocity, theirs), t->normal)};
        const double lever = gives_way && other->driven ? far_side(all, c).x : 1;
        c->mass = 1 / (ball->ball.inverse_mass +
                       (gives_way ? lever * lever * inverse_mass_in_island(other) : 0));
    }
}

// Takes as many balls and contacts as there is room for, the nearest first.
static void gather_island(island *all, body *first, double margin) {
    add_ball(all, first);
    for (int32_t place = 0; place < all->ball_count; place++) {
        if (body_in(all, place)->driven) {
            add_balls_on_spinner(all, body_in(all, place), margin);
        } else {
            add_touches_of(all, place, margin);
        }
    }
}

// Sets each ball's change of velocity, and each contact's response, from the contacts' directions.
static void respond(const island *all) {
    island_contact *const end = all->contacts + all->contact_count;
    for (int32_t i = 0; i < all->ball_count; i++) {
        all->balls[i].change = carom_v2(0, 0);
    }
    for (const island_contact *c = all->contacts; c < end; c++) {
        all->balls[c->a].change = carom_mul_add(all->balls[c->a].change, c->direction, c->normal);
        if (c->b != NONE) {
            all->balls[c->b].change =
                carom_mul_add(all->balls[c->b].change, -c->direction, far_side(all, c));
        }
    }
    for (int32_t i = 0; i < all->ball_count; i++) {
        all->balls[i].change =
            carom_scale(all->balls[i].change, inverse_mass_in_island(body_in(all, i)));
    }
    for (island_contact *c = all->contacts; c < end; c++) {
        carom_vec2 theirs = c->b == NONE ? carom_v2(0, 0) : all->balls[c->b].change;
        if (c->b != NONE && body_in(all, c->b)->driven) {
            theirs = carom_scale(c->normal, carom_dot(theirs, far_side(all, c)));
        }
        c->response = carom_dot(carom_sub(all->balls[c->a].change, theirs), c->normal);
    }
}

// Finds, by conjugate gradients, the impulses that make every active contact part at a speed. A row
// takes about as many steps as it has balls, whatever their masses.
static void solve_impulses(const island *all, double parting) {
    island_contact *const end = all->contacts + all->contact_count;
    for (island_contact *c = all->contacts; c < end; c++) {
        c->impulse = c->direction = 0;
        c->shortfall = parting - c->separating;
    }
    double last_norm = INFINITY;
    for (int32_t step = 0; step < 8 * all->contact_count; step++) {
        double norm = 0;
        double worst = 0;
        for (const island_contact *c = all->contacts; c < end; c++) {
            norm += c->active * c->mass * c->shortfall * c->shortfall;
            worst = carom_max(worst, c->active * fabs(c->shortfall));
        }
        if (worst < parting / 2) {
            return;
        }
        for (island_contact *c = all->contacts; c < end; c++) {
            c->direction = c->active * c->mass * c->shortfall + norm / last_norm * c->direction;
        }
        last_norm = norm;
        respond(all);
        double stiffness = 0;
        for (const island_contact *c = all->contacts; c < end; c++) {
            stiffness += c->direction * c->response;
        }
        if (!(stiffness > 0)) {
            return;
        }
        for (island_contact *c = all->contacts; c < end; c++) {
            c->impulse += norm / stiffness * c->direction;
            c->shortfall -= norm / stiffness * c->response;
        }
    }
}

// Lets go of contacts that pull, and may take up those that close. True if there were none.
static bool choose_active(const island *all, double parting, bool may_add) {
    bool settled = true;
    for (island_contact *c = all->contacts; c < all->contacts + all->contact_count; c++) {
        const bool active = c->active ? c->impulse >= 0 : may_add && c->shortfall > parting;
        settled &= active == c->active;
        c->active = active;
    }
    return settled;
}

// m/s, for each contact.
static double parting_speed(const island *all) {
    double mass = 0;
    double loss = 0; // twice the least, in J
    for (int32_t i = 0; i < all->ball_count; i++) {
        mass += 1 / inverse_mass_in_island(body_in(all, i));
    }
    for (const island_contact *c = all->contacts; c < all->contacts + all->contact_count; c++) {
        loss = carom_max(loss, -c->mass * c->separating * fabs(c->separating));
    }
    return parting_share * sqrt(loss / mass) / all->ball_count;
}

// True if it has found changes of velocity that add no energy. A wedge has none.
static bool solve_island(const island *all) {
    const double rounding = 1e-14 * carom_length(body_in(all, 0)->path.motion.velocity);
    const double parting = carom_max(parting_speed(all), rounding);
    bool solved = false;
    for (int round = 0; round < all->ball_count + LEAVING_ROUNDS && !solved && parting > 0;
         round++) {
        solve_impulses(all, parting);
        solved = choose_active(all, parting, round < all->ball_count);
    }
    if (!solved) {
        return false;
    }
    island_contact *const end = all->contacts + all->contact_count;
    for (island_contact *c = all->contacts; c < end; c++) {
        c->direction = c->impulse;
    }
    respond(all);
    // A driven body does no work in its own frame.
    const double time = all->world->time;
    const body *pusher = all->outside.pusher;
    const carom_vec2 place = body_at(body_in(all, 0), time).offset;
    const carom_vec2 frame = pusher ? surface_velocity(pusher, time, place) : carom_v2(0, 0);
    double gain = 0;
    for (int32_t i = 0; i < all->ball_count; i++) {
        const body *ball = body_in(all, i);
        const carom_vec2 change = all->balls[i].change;
        const carom_vec2 velocity = velocity_in_island(ball, time);
        const carom_vec2 mean =
            carom_mul_add(ball->driven ? velocity : carom_sub(velocity, frame), 0.5, change);
        gain += (carom_dot(mean, change) - 2 * rounding * carom_length(change)) /
                inverse_mass_in_island(ball);
    }
    return gain < 0;
}

static void change_velocity(carom_world *world, body *b, carom_vec2 change) {
    const carom_vec2 velocity = velocity_in_island(b, world->time);
    carom_motion *motion = interrupt(world, b);
    if (b->driven) {
        carom_plan_turning(world, b, (velocity.x + change.x) / b->hull.radius);
        return;
    }
    motion->velocity = carom_add(motion->velocity, change);
    limit_speed(b, &motion->velocity);
    carom_plan_ball(world, b);
}

collapse_outcome carom_collapse(carom_world *world, body *ball, double margin) {
    island all = {
        .world = world, .balls = world->at.island_balls, .contacts = world->at.island_contacts};
    gather_island(&all, ball, margin);
    const bool solved = solve_island(&all);
    for (int32_t i = 0; i < all.ball_count; i++) {
        body *b = body_in(&all, i);
        b->walk.visited = false;
        if (!b->driven) {
            b->ball.rattle.loss = 0;
        }
        if (solved && !is_zero(all.balls[i].change)) {
            change_velocity(world, b, all.balls[i].change);
        }
    }
    return (collapse_outcome){solved, all.outside.is_held};
}
