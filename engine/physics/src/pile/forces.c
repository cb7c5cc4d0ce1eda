// What follows from the forces that the solver found: which contacts last and are reported, which
// balls are pressed and so stay in the pile, and how far the sleeping ones are out of balance.
#include "detection/touches.h"
#include "pile/stages.h"
#include "response/events.h"

// A smaller impulse than would give this share of the step's speed presses nothing.
static const double least_press = 1e-5;
// A sleeping ball is out of balance once the forces on it have changed by this share of them.
static const double greatest_imbalance = 0.05;

static void report_touch(const pile_step *step, const pile_contact *c) {
    carom_world *world = step->world;
    const body *ball = awake_ball(world, c->ball);
    const body *other = other_body(step, c);
    if (!other) {
        const fixture *wall = &world->at.fixtures[c->other];
        carom_event *event = report(world, CAROM_EVENT_WALL, ball, c->normal, c->speed);
        event->other.wall = wall_id_of(wall);
        event->other_tag = wall->tag;
    } else if (other->driven || ball < other) {
        report_bodies(world, ball, other, c->normal, c->speed);
    } else {
        report_bodies(world, other, ball, carom_scale(c->normal, -1), c->speed);
    }
}

// m/s, of the ball from the other before the solver.
static double speed_apart(const pile_step *step, const pile_contact *c) {
    const int32_t theirs = other_place(step, c);
    const carom_vec2 own = step->balls[c->ball].velocity;
    return carom_dot(theirs == NONE ? own : carom_sub(own, step->balls[theirs].velocity),
                     c->normal) -
           c->advance;
}

// The solver slows two that will meet at the end of the step, so their touch is reported in the
// next. A contact is kept for as long as they touch, and so is reported once.
static void keep_contact(const pile_step *step, pile_contact *c, carom_vec2 force) {
    const bool is_touching = c->gap < SKIN * c->radius;
    const bool is_kept = !is_zero(force) || (is_touching && (c->was_kept || c->has_bounced));
    if (c->has_bounced) {
        c->speed = -1;
    } else if (is_kept && !c->was_kept) {
        c->speed = positive_part(-speed_apart(step, c));
    }
    if (c->speed >= 0 && is_touching) {
        report_touch(step, c);
        c->speed = -1;
    }
    const contact_key key = key_of(step, c);
    if (key.keeper->place == NONE) {
        forget_contact(key.keeper, key.other);
    }
    if (is_kept && key.keeper->kept_count < MAX_KEPT_CONTACTS) {
        key.keeper->kept[key.keeper->kept_count++] = (kept_contact){
            key.other, (float)(key.sign * force.x), (float)(key.sign * force.y), (float)c->speed};
    }
}

static void note_contact(const pile_step *step, int32_t place, const pile_contact *c,
                         bool is_pressed) {
    const solver_row *row = &step->problem.rows[c->row];
    step_ball *own = &step->balls[place];
    member_of(step->world, awake_ball(step->world, place))->load += row->impulse / step->planned;
    own->grips |= row->friction * row->impulse > 0;
    if (c->kind != PARTY_WALL) {
        own->stays |= is_pressed;
        own->is_crowded |= speed_apart(step, c) < bounce_speed(step);
    }
}

// A ball stays awake beside one that is out of balance, and so wakes it if that lasts.
static void check_sleeper(const pile_step *step, const pile_contact *c) {
    pile_member *sleeper = &step->world->at.pile.members[c->other];
    const double most = greatest_imbalance * sleeper->load;
    if (carom_dot(sleeper->imbalance, sleeper->imbalance) <= most * most) {
        sleeper->unbalanced_steps = 0;
        return;
    }
    sleeper->unbalanced_steps += sleeper->step != step->world->piles.step;
    sleeper->step = step->world->piles.step;
    step->balls[c->ball].stays = step->balls[c->ball].is_held = true;
}

NEVER_INLINE void carom_keep_pile_contacts(pile_step *step) {
    carom_world *world = step->world;
    for (int32_t place = 0; place < world->piles.awake_count; place++) {
        const body *ball = awake_ball(world, place);
        pile_member *member = member_of(world, ball);
        member->kept_count = 0;
        member->wall_load = 0;
        member->resistance = carom_v2(0, 0);
        member->load =
            carom_length(step->balls[place].field.acceleration) / ball->ball.inverse_mass;
    }
    const double rate = 1 / step->planned;
    for (int32_t k = 0; k < step->problem.brake_count; k++) {
        const solver_brake *brake = &step->problem.brakes[k];
        member_of(world, body_in_step(step, brake->ball - 1))->resistance =
            carom_scale(brake->impulse, rate);
    }
    for (pile_contact *c = step->contacts; c < step->contacts + step->contact_count; c++) {
        const solver_row *row = &step->problem.rows[c->row];
        const carom_vec2 force = carom_mul_add(carom_scale(c->normal, rate * row->impulse),
                                               rate * row->friction_impulse, carom_left(c->normal));
        const bool is_pressed = row->impulse > least_press * step->speed * row->mass;
        note_contact(step, c->ball, c, is_pressed);
        if (row->b > 0) {
            note_contact(step, row->b - 1, c, is_pressed);
        } else if (c->kind == PARTY_BALL) {
            pile_member *sleeper = &world->at.pile.members[c->other];
            sleeper->imbalance = carom_add(sleeper->imbalance, carom_sub(c->force, force));
        } else if (c->kind == PARTY_WALL || !other_body(step, c)->moving) {
            // A blow is no load to roll under.
            member_of(world, awake_ball(world, c->ball))->wall_load +=
                carom_min(rate * row->impulse, positive_part(carom_dot(c->force, c->normal)));
        }
        keep_contact(step, c, force);
    }
    for (const pile_contact *c = step->contacts; c < step->contacts + step->contact_count; c++) {
        if (c->kind == PARTY_BALL && step->problem.rows[c->row].b == 0) {
            check_sleeper(step, c);
        }
    }
}
