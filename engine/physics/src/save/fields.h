// A saved world's fields, in their order. To save new state, name it in its struct's table and
// raise CAROM_SAVE_VERSION. A test fails while any member of these structs is in no table.
#ifndef CAROM_FIELDS_H
#define CAROM_FIELDS_H

#include "world.h"

#include <carom/turning.h>

// A member may be one of these, or an array or a struct of nothing but them.
typedef enum field_kind {
    FIELD_END,
    FIELD_DOUBLE,
    FIELD_FLOAT,
    FIELD_INT64,
    FIELD_INT32, // or unsigned
    FIELD_BOOL,
    // These are 32 bits, and are checked as they are read.
    FIELD_RANGE,   // an enum or a count: from 0 to a limit
    FIELD_BODY,    // an index, or NONE
    FIELD_SUPPORT, // the same, or ANY
    FIELD_FIXTURE  // an index, or NONE
} field_kind;

typedef struct saved_field {
    field_kind kind;
    uint16_t offset, size; // bytes
    int32_t limit;
} saved_field;

// clang-format off
#define SAVED_UP_TO(kind, member, limit) \
    {FIELD_##kind, offsetof(OWNER, member), sizeof(((OWNER *)0)->member), limit}
#define SAVED(kind, member) SAVED_UP_TO(kind, member, 0)
#define SAVED_RANGE(member, limit) SAVED_UP_TO(RANGE, member, limit)
// NOLINTNEXTLINE(bugprone-macro-parentheses): it names a member
#define SAVED_COUNTER(member) SAVED(DOUBLE, member.since), SAVED(INT32, member.count)
#define SAVED_HULL(last_kind) \
    SAVED_RANGE(hull.kind, last_kind), SAVED(DOUBLE, hull.radius), SAVED(DOUBLE, hull.axis), \
    SAVED(DOUBLE, hull.half_length), SAVED(DOUBLE, hull.half_sweep)
#define TABLE(name, ...) static const saved_field name[] = {__VA_ARGS__, {FIELD_END, 0, 0, 0}}

#define OWNER carom_world_def
TABLE(def_fields,
    SAVED(INT32, max_bodies), SAVED(INT32, max_fixtures), SAVED(INT32, max_events),
    SAVED(INT32, max_zones), SAVED(DOUBLE, gravity), SAVED_RANGE(surface, CAROM_SURFACE_CLOTH),
    SAVED(DOUBLE, drag), SAVED(DOUBLE, cloth_gravity), SAVED(DOUBLE, cloth_friction),
    SAVED(DOUBLE, spin_decay), SAVED(DOUBLE, rolling_resistance), SAVED(DOUBLE, min_separation),
    SAVED(DOUBLE, rolling_drag), SAVED(DOUBLE, spin_relief), SAVED(BOOL, air.enabled),
    SAVED(INT32, air.max_ledges), SAVED(DOUBLE, air.slate_restitution),
    SAVED(DOUBLE, air.least_hop), SAVED(DOUBLE, air.bounds), SAVED(BOOL, balls_only));
#undef OWNER

#define OWNER carom_world
TABLE(world_fields,
    SAVED(DOUBLE, time), SAVED_RANGE(body_count, INT32_MAX), SAVED_RANGE(fixture_count, INT32_MAX),
    SAVED_RANGE(ledge_count, INT32_MAX), SAVED_RANGE(zone_count, INT32_MAX),
    SAVED_RANGE(changed_count, INT32_MAX), SAVED_RANGE(event_count, INT32_MAX),
    SAVED(BODY, free_body), SAVED(FIXTURE, free_fixture), SAVED(INT32, last_generation),
    SAVED(INT32, stepped),
    SAVED(BOOL, has_gravity), SAVED(BOOL, has_level), SAVED(BOOL, has_predicted_motion),
    SAVED(DOUBLE, widest_resting_gap), SAVED(DOUBLE, fixture_bounds), SAVED(DOUBLE, grid.cell),
    SAVED(INT64, grid.searches), SAVED(INT64, grid.renewals), SAVED(INT64, grid.boxes_seen),
    SAVED(INT64, grid.big_boxes_seen),
    SAVED(BOOL, piles.has_formed), SAVED_RANGE(piles.awake_count, INT32_MAX),
    SAVED(INT32, piles.step), SAVED(BOOL, piles.has_turning_body), SAVED(INT32, piles.forced),
    SAVED(DOUBLE, piles.window_start));
#undef OWNER

// A body's members are in several tables, because some hold nothing until they are needed.
#define OWNER body
TABLE(slot_fields,
    SAVED(INT32, generation), SAVED(INT32, stamp), SAVED(BOOL, changed), SAVED(BOOL, supports),
    SAVED(DOUBLE, path));
TABLE(free_slot_fields, SAVED(BODY, next_free));
TABLE(body_fields,
    SAVED(BOOL, driven), SAVED(BOOL, moving), SAVED(BOOL, piled), SAVED(INT32, filter),
    SAVED_HULL(HULL_ARMS), SAVED_RANGE(phase, CAROM_PHASE_AIRBORNE), SAVED(DOUBLE, phase_end),
    SAVED(DOUBLE, path_end), SAVED(DOUBLE, box_end), SAVED(INT32, tag),
    SAVED(DOUBLE, gravity_scale), SAVED(DOUBLE, material));
TABLE(prediction_fields, SAVED(FIXTURE, fixture), SAVED(BODY, partner));
TABLE(partner_fields, SAVED(INT32, partner_stamp));
#undef OWNER

#define OWNER ball_state
TABLE(ball_fields,
    SAVED(DOUBLE, inverse_mass), SAVED(DOUBLE, max_speed), SAVED(FIXTURE, support.wall),
    SAVED(SUPPORT, support.bodies), SAVED(DOUBLE, support.load_time), SAVED_COUNTER(rattle.impacts),
    SAVED(DOUBLE, press.time), SAVED(DOUBLE, block.time), SAVED_COUNTER(block.returns),
    SAVED(DOUBLE, sleep), SAVED(DOUBLE, crossing.time), SAVED(FIXTURE, crossing.sensor),
    SAVED(INT32, cloth_presses), SAVED_COUNTER(follow.catches), SAVED(INT32, follow.left_stamp));
TABLE(support_fields, SAVED_RANGE(support.end, SUPPORT_STEERS_TO_STOP));
TABLE(rattle_fields,
    SAVED(DOUBLE, rattle.fastest), SAVED(DOUBLE, rattle.loss), SAVED(INT32, rattle.next_check),
    SAVED(INT32, rattle.forced), SAVED(INT32, rattle.jams), SAVED(BOOL, rattle.in_pairs));
TABLE(press_fields, SAVED(DOUBLE, press.normal));
TABLE(block_fields, SAVED(DOUBLE, block.normal));
TABLE(flight_fields,
    SAVED(DOUBLE, flight.start), SAVED(DOUBLE, flight.height),
    SAVED_RANGE(flight.end, FLIGHT_LEAVES_BOUNDS), SAVED_RANGE(flight.ledge, INT32_MAX),
    SAVED(INT32, flight.impacts), SAVED(FIXTURE, flight.last_wall),
    SAVED(DOUBLE, flight.still_since), SAVED(DOUBLE, flight.place));
#undef OWNER

#define OWNER driven_state
#define SAVED_AXIS(i) \
    SAVED(DOUBLE, axes[i].low), SAVED(DOUBLE, axes[i].high), SAVED(DOUBLE, axes[i].bound_time), \
    SAVED(DOUBLE, axes[i].held_speed), SAVED(BOOL, axes[i].held)
TABLE(driven_fields,
    SAVED_AXIS(0), SAVED_AXIS(1), SAVED(DOUBLE, arrival), SAVED(DOUBLE, stall_end),
    SAVED(DOUBLE, last_command), SAVED(DOUBLE, next_command));
#undef OWNER

#define OWNER turn_state
TABLE(turn_fields,
    SAVED_RANGE(arms.count, CAROM_MAX_ARMS), SAVED(DOUBLE, arms.radius),
    SAVED(DOUBLE, arms.tip_radius), SAVED(DOUBLE, arms.length), SAVED(DOUBLE, arms.side),
    SAVED(DOUBLE, arms.angle), SAVED(DOUBLE, arms.speed), SAVED(DOUBLE, arms.rate),
    SAVED(DOUBLE, start), SAVED(DOUBLE, low), SAVED(DOUBLE, high), SAVED(DOUBLE, stop_time),
    SAVED(DOUBLE, set_speed), SAVED(DOUBLE, acceleration), SAVED(DOUBLE, inertia));
#undef OWNER

#define OWNER course
TABLE(course_fields,
    SAVED(DOUBLE, legs), SAVED(DOUBLE, z_spin_rate), SAVED(DOUBLE, z_spin_stop),
    SAVED(DOUBLE, normal), SAVED(INT32, stamp));
#undef OWNER

#define OWNER ground_state
TABLE(ground_fields,
    SAVED(DOUBLE, under.pull), SAVED(DOUBLE, under.dish), SAVED(DOUBLE, under.belt),
    SAVED_RANGE(under.surface, CAROM_SURFACE_CLOTH), SAVED(DOUBLE, under.drag),
    SAVED(DOUBLE, under.cloth_friction), SAVED(DOUBLE, under.rolling_resistance),
    SAVED(DOUBLE, under.rolling_drag), SAVED(DOUBLE, under.spin_decay),
    SAVED_RANGE(end, GROUND_STOPS), SAVED_RANGE(next_zone, CAROM_MAX_ZONES),
    SAVED(DOUBLE, crossing_time), SAVED(DOUBLE, burst_start), SAVED(INT32, burst_count));
#undef OWNER

#define OWNER pile_member
TABLE(member_fields,
    SAVED(BODY, place), SAVED(INT32, stamp), SAVED(INT32, step),
    SAVED_RANGE(kept_count, MAX_KEPT_CONTACTS), SAVED(DOUBLE, velocity),
    SAVED(DOUBLE, acceleration), SAVED(DOUBLE, spin), SAVED(DOUBLE, velocity_time),
    SAVED(DOUBLE, still_time), SAVED(DOUBLE, momentum), SAVED(DOUBLE, release_time),
    SAVED(DOUBLE, excess), SAVED(DOUBLE, wall_load), SAVED(DOUBLE, resistance),
    SAVED(DOUBLE, load), SAVED(DOUBLE, imbalance), SAVED(INT32, planned_stamp),
    SAVED(INT32, unbalanced_steps), SAVED(BOOL, grips),
    SAVED(BOOL, may_sleep), SAVED(BOOL, wakes_pile), SAVED(BOOL, makes_room));
#undef OWNER

#define OWNER kept_contact
TABLE(kept_fields,
    SAVED(INT32, other), SAVED(FLOAT, force_x), SAVED(FLOAT, force_y), SAVED(FLOAT, speed));
#undef OWNER

#define OWNER fixture
TABLE(fixture_slot_fields, SAVED(INT32, generation));
TABLE(free_fixture_fields, SAVED(FIXTURE, next_free));
TABLE(fixture_fields,
    SAVED(DOUBLE, centre), SAVED_HULL(HULL_ARC), SAVED(INT32, filter),
    SAVED_RANGE(role, FIXTURE_CAPTURING_SENSOR), SAVED_RANGE(kind, WALL_OF_CHAIN),
    SAVED(INT32, tag), SAVED(DOUBLE, material), SAVED(DOUBLE, tilt),
    SAVED_RANGE(outline.kind, CAROM_OUTLINE_ARC), SAVED(DOUBLE, outline.from),
    SAVED(DOUBLE, outline.to), SAVED(DOUBLE, outline.centre), SAVED(DOUBLE, outline.radius),
    SAVED(DOUBLE, outline.start), SAVED(DOUBLE, outline.sweep), SAVED(DOUBLE, height),
    SAVED(DOUBLE, hop), SAVED(DOUBLE, nose), SAVED(FIXTURE, first), SAVED(FIXTURE, next_piece),
    SAVED(DOUBLE, joints), SAVED(BOOL, disabled));
#undef OWNER

#define OWNER ledge
TABLE(ledge_fields,
    SAVED(FLOAT, box), SAVED(DOUBLE, corners), SAVED(DOUBLE, normal), SAVED(DOUBLE, material),
    SAVED(INT32, tag));
#undef OWNER

#define OWNER zone
TABLE(zone_fields,
    SAVED(FLOAT, box), SAVED(INT32, generation), SAVED(DOUBLE, def.area.centre),
    SAVED(DOUBLE, def.area.radius), SAVED_RANGE(def.area.corner_count, CAROM_MAX_CORNERS),
    SAVED(DOUBLE, def.acceleration), SAVED(DOUBLE, def.dish), SAVED(DOUBLE, def.velocity),
    SAVED(DOUBLE, def.drag), SAVED(DOUBLE, def.cloth_friction),
    SAVED(DOUBLE, def.rolling_resistance), SAVED(DOUBLE, def.rolling_drag),
    SAVED(DOUBLE, def.spin_decay), SAVED(INT32, def.layer), SAVED(BOOL, def.enabled),
    SAVED(INT32, def.filter), SAVED(INT32, def.tag));
#undef OWNER

#define OWNER carom_event
TABLE(event_fields,
    SAVED(DOUBLE, time), SAVED_RANGE(kind, CAROM_EVENT_ZONE_LEAVE), SAVED(INT32, ball),
    SAVED(INT32, other), SAVED(INT32, ball_tag), SAVED(INT32, other_tag), SAVED(DOUBLE, point),
    SAVED(DOUBLE, normal), SAVED(DOUBLE, speed));
#undef OWNER
// clang-format on

#undef SAVED_UP_TO
#undef SAVED
#undef SAVED_RANGE
#undef SAVED_COUNTER
#undef SAVED_HULL
#undef SAVED_AXIS
#undef TABLE

#endif
