// What a world holds for its piles. See step.c for the method.
#ifndef CAROM_PILE_STATE_H
#define CAROM_PILE_STATE_H

#include <carom/vec.h>

#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_KEPT_CONTACTS = 8, // a ball touches at most six that are no smaller than it
    PILE_CONTACTS_A_BALL = 6,
    SPARE_PILE_CONTACTS = 32
};

// A contact that lasts from one step to the next. Of two balls, the smaller keeps it.
typedef struct kept_contact {
    // The complement of a wall's index, or a body's index plus CAROM_MAX_CAPACITY times its arm.
    int32_t other;
    float force_x, force_y; // N, on the ball that keeps it
    float speed;            // m/s, of a touch that is yet to be reported, or negative
} kept_contact;

// One for each body. It counts while the ball is piled, but for what says otherwise.
typedef struct pile_member {
    int32_t place;  // in the list of awake balls, or NONE while it sleeps
    uint32_t stamp; // the body's, when the pile planned its path or, if driven, allowed for it
    uint32_t step;  // the last that allowed for this driven body, or found this ball unbalanced
    uint32_t planned_stamp; // a spinner's, when the pile last planned its path
    int32_t kept_count;
    carom_vec2 velocity;     // m/s: the solver's, which is the mean over a step
    carom_vec2 acceleration; // m/s^2, of that velocity
    double spin;             // rad/s: the solver's
    double velocity_time;    // s: the middle of that step
    double still_time;       // s for which it has been still
    double momentum;         // N s that it passes on to the sleeping balls around it
    double release_time;     // s, when it last left a pile
    double excess;           // the share of its kept forces that the next step starts without
    double wall_load;        // N, from what it lies on
    carom_vec2 resistance;   // N
    double load;             // N: the sum of the sizes of the forces on it
    carom_vec2 imbalance;    // N: the change in their resultant since it fell asleep
    int32_t unbalanced_steps;
    bool grips;      // friction acts on its spin
    bool may_sleep;  // when its path ends
    bool wakes_pile; // in the next step
    bool makes_room; // it was put where it overlaps
    kept_contact kept[MAX_KEPT_CONTACTS];
} pile_member;

typedef struct pile_state {
    bool has_formed; // until then no body has a pile_member
    int32_t awake_count;
    uint32_t step; // counts them
    bool has_turning_body;
    // The forced impacts before the first pile: see members.c.
    double window_start; // s
    int32_t forced;
} pile_state;

// ---- Scratch, for one step ----------------------------------------------------------------------

typedef enum party_kind { PARTY_BALL, PARTY_DRIVEN, PARTY_WALL } party_kind;

// An awake ball and something that it could touch in this step.
typedef struct pile_contact {
    int32_t ball;         // a place in the list of awake balls
    int32_t other;        // a body's or a fixture's index
    int32_t arm;          // of a turning body; 1 for the far end of an arc
    int32_t row;          // the solver's
    int32_t driven_place; // of a driven body: see body_in_step
    party_kind kind;
    carom_vec2 normal; // towards the ball
    double gap;        // m
    double radius;     // m, of the smaller ball
    double bend;       // 1/m: how sharply a wall curves towards the ball's way
    double advance;    // m/s, of a driven body along the normal
    carom_vec2 force;  // N on the ball, in the last step
    double speed;      // as in kept_contact
    bool was_kept, has_bounced;
} pile_contact;

// A velocity, or a change in one.
typedef struct twist {
    double x, y, rim; // m/s; rim is the radius times the spin
} twist;

typedef struct solver_ball {
    twist velocity;
    double inverse_mass;     // 1/kg
    twist before, direction; // of the last sweep, and of the conjugate gradient
} solver_ball;

typedef struct solver_row {
    int32_t a, b; // solver balls; the normal points towards a
    carom_vec2 normal;
    double mass;   // kg, reduced
    double target; // m/s: they must part at least this fast
    double push;   // m/s: and this fast, if the greatest push is enough
    double slide;  // m/s, of the other's surface, if it is no ball
    double friction;
    double impulse, friction_impulse;     // N s
    double direction, friction_direction; // N s
    // A solver ball that stands for a spinner, or 0. Its surface has so much of that ball's speed,
    // along the normal and to the left of it, besides what the targets and the slide allow for.
    int32_t spinner;
    carom_vec2 lever;
} solver_row;

// Dry friction against the world: rolling resistance, or a spinner's drive and its stops.
typedef struct solver_brake {
    int32_t ball;
    double limit;                  // N s
    double low, high;              // m/s: the stops' bounds on the speed along x
    carom_vec2 impulse, direction; // N s
} solver_brake;

// Balls that are joined by contacts, and so share one clock along their lines.
typedef struct pile_island {
    double energy, kinetic; // J, before and after the solver
    double power;           // W, of gravity
    double fall_power;      // W, that gravity would have after a step's free fall
    double fastest_before, fastest, fastest_push; // m/s
    double scale, start;                          // see fit_to_energy
    bool stays, is_driven;
} pile_island;

typedef struct pile_field {
    carom_vec2 acceleration; // m/s^2 that a ball would have if it touched nothing
    double resistance;       // m/s^2, against its motion
    double dish;             // 1/s^2: the acceleration falls by this for each metre that it goes
} pile_field;

typedef struct step_ball {
    pile_field field;
    carom_vec2 velocity; // m/s, before the solver
    double reach;        // m that it may move
    int32_t parent;      // towards its island's root
    int32_t row_count;
    bool grips, stays, overlaps, is_crowded, is_held, is_restless;
    pile_island island; // in a root
} step_ball;

typedef struct pile_memory {
    pile_member *members;
    int32_t *awake;
    int32_t *driven; // that are near an awake ball
    step_ball *balls;
    pile_contact *contacts;
    solver_ball *solver_balls;
    solver_row *rows;
    solver_brake *brakes;
} pile_memory;

static inline int32_t pile_contact_capacity(int32_t max_bodies) {
    return PILE_CONTACTS_A_BALL * max_bodies + SPARE_PILE_CONTACTS;
}

#endif
