// Plays a shot to rest on the table. The referee, the aim guide, the computer players and carom-sim
// all come through here.
#ifndef POOL_SHOT_H
#define POOL_SHOT_H

#include "pool/core/cue.h"

enum {
    POOL_MAX_BALLS = 1000,
    // In one shot. The busiest stroke that a player can make has under 10,000.
    POOL_MAX_CONTACTS = 200000
};

typedef enum pool_laws {
    POOL_LAWS_REAL, // restitution, throw, cushion noses, simultaneous contacts
    POOL_LAWS_SWAP  // the elastic component swap and mirror cushions, on the same cloth
} pool_laws;

typedef struct pool_physics {
    pool_laws laws;
    double cloth_speed; // how far a ball rolls, relative to the table's own cloth: 1
    pool_table table;   // there is no default: start from POOL_STANDARD_PHYSICS
} pool_physics;

#define POOL_STANDARD_PHYSICS ((pool_physics){POOL_LAWS_REAL, 1, pool_table_classic})

typedef enum pool_contact_kind {
    POOL_CONTACT_BALL,
    POOL_CONTACT_CUSHION,
    POOL_CONTACT_POCKET,
    // The rest have no other party. These three need a table with air.
    POOL_CONTACT_OFF,   // the ball passed beyond the rails, or came to rest off the cloth
    POOL_CONTACT_SLATE, // it bounced or landed on the cloth
    POOL_CONTACT_RAIL,  // it hit the top of a rail, or a pocket's rim
    // Faults of the stroke.
    POOL_CONTACT_MISCUE,
    POOL_CONTACT_SCOOP,
    POOL_CONTACT_DOUBLE_HIT
} pool_contact_kind;

typedef struct pool_contact {
    pool_contact_kind kind;
    int ball;         // of two balls, the lower
    int other;        // the other ball, the cushion, the pool_pocket, or 0
    double time;      // s after the stroke
    double speed;     // m/s, closing
    carom_vec2 point; // m
} pool_contact;

// Whether a ball takes part in a contact.
static inline bool pool_contact_involves(const pool_contact *contact, int ball) {
    return contact->ball == ball || (contact->kind == POOL_CONTACT_BALL && contact->other == ball);
}

// Of a contact between two balls, the one that is not this.
static inline int pool_contact_partner(const pool_contact *contact, int ball) {
    return contact->ball == ball ? contact->other : contact->ball;
}

// Whether a contact takes its ball off the table.
static inline bool pool_contact_removes(const pool_contact *contact) {
    return contact->kind == POOL_CONTACT_POCKET || contact->kind == POOL_CONTACT_OFF;
}

// How a ball moves from path.start until its next segment starts, or a contact removes it.
typedef struct pool_segment {
    int ball;
    carom_path path;
    carom_flight flight;
} pool_segment;

static inline bool pool_segment_is_airborne(const pool_segment *segment) {
    return segment->flight.gravity != 0;
}

// At a time in s. Past the contact that removes its ball, the ball goes on falling.
static inline carom_height pool_segment_height(const pool_segment *segment, double time) {
    return carom_flight_after(&segment->flight, time - segment->path.start);
}

// Everything that happened in a shot. Its arrays belong to whoever handed it out.
typedef struct pool_shot {
    double duration;              // s, to the end of all spin
    const pool_contact *contacts; // in time order
    int contact_count;
    // In time order, with one at time 0 for every ball; none unless they were asked for.
    const pool_segment *segments;
    int segment_count;
} pool_shot;

// The pocket in which a ball dropped, or POOL_NO_POCKET.
static inline pool_pocket pool_pocket_taken(const pool_shot *shot, int ball) {
    for (int i = 0; i < shot->contact_count; i++) {
        if (shot->contacts[i].kind == POOL_CONTACT_POCKET && shot->contacts[i].ball == ball) {
            return (pool_pocket)shot->contacts[i].other;
        }
    }
    return POOL_NO_POCKET;
}

typedef enum pool_detail { POOL_CONTACTS_ONLY, POOL_WITH_SEGMENTS } pool_detail;

// A table to play shots on, one after another. Use each from one thread at a time.
typedef struct pool_sim pool_sim;

// For up to max_balls balls. NULL when out of memory.
pool_sim *pool_sim_create(pool_physics physics, int max_balls);
// Accepts NULL.
void pool_sim_destroy(pool_sim *sim);
// Lowers the sim's limit from POOL_MAX_CONTACTS, to bound the time that a shot can take.
void pool_sim_limit_contacts(pool_sim *sim, int most);

// Sets balls in motion, numbered by their place in the array, and plays them to rest. *shot is good
// until the sim's next shot. CAROM_ERROR_FULL refuses a shot of more than POOL_MAX_CONTACTS.
carom_status pool_sim_play(pool_sim *sim, const carom_motion *balls, int count, pool_detail detail,
                           pool_shot *shot);

// The same with a height for each ball, or NULL. Without air they must all be zero.
carom_status pool_sim_play_3d(pool_sim *sim, const carom_motion *balls, const carom_height *heights,
                              int count, pool_detail detail, pool_shot *shot);

// The same, but unless the stroke is NULL, ball 0 starts on the cloth and gets its motion from
// that.
carom_status pool_sim_play_struck(pool_sim *sim, const carom_motion *balls,
                                  const carom_height *heights, int count, const pool_stroke *stroke,
                                  pool_detail detail, pool_shot *shot);

// Where a ball of the last shot came to rest. False if it dropped or left the table.
bool pool_sim_resting_place(const pool_sim *sim, int ball, carom_vec2 *position);

// Strikes the cue ball of a layout on this table, and plays to rest. after may be the layout
// itself.
carom_status pool_sim_strike(pool_sim *sim, const pool_layout *layout, const pool_stroke *stroke,
                             pool_detail detail, pool_shot *shot, pool_layout *after);

// Puts the balls that are on the table into the sim's world, and plays nothing. Each array has an
// entry for each of count ball numbers.
carom_status pool_sim_set_out(pool_sim *sim, const carom_motion *balls, const carom_height *heights,
                              const bool *on_table, int count);

// The table's world, as the last shot left it; each body's tag is its ball's number.
const carom_world *pool_sim_world(const pool_sim *sim);

// Reads a frame off a shot that has segments: each ball's motion at a time, and whether it is still
// on the table. A ball that has dropped or left keeps the motion with which it did. Both arrays
// have an entry for each of count ball numbers.
void pool_shot_at(const pool_shot *shot, double time, int count, carom_motion *motions,
                  bool *on_table);

// The heights in that frame.
void pool_shot_heights_at(const pool_shot *shot, double time, int count, carom_height *heights);

// How far a shot has been read. All zero is its start.
typedef struct pool_playhead {
    int segment, contact;
} pool_playhead;

// Moves a playhead forwards to a time, and updates each ball's segment: NULL once it is removed.
// Use this for many frames in a row: it reads each segment once, where pool_shot_at searches for
// them.
void pool_playhead_advance(pool_playhead *playhead, const pool_shot *shot, double time,
                           const pool_segment **segments);

// Moves balls that overlap each other or a cushion a little, as rounded coordinates do, just clear.
// False if there is no room for that.
bool pool_move_clear(const pool_table *table, carom_motion *balls, int count);
// The same with a height for each ball, or NULL. One in the air may be moved up or down too.
bool pool_move_clear_3d(const pool_table *table, carom_motion *balls, carom_height *heights,
                        int count);

#endif
