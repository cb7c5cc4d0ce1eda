#include "pool/files/match_file.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

// Balls that spin presses together can meet tens of thousands of times in one shot. So that no
// object outgrows the reader's limit, what is over this goes ahead in objects of its own.
enum { MOST_IN_A_LIST = 8192 };
#define PART_START "{\"contacts\""

static void write_balls(carom_writer *writer, const pool_layout *layout) {
    carom_write_open(writer, "balls", '[');
    for (int ball = 0; ball < POOL_BALL_COUNT; ball++) {
        if (pool_set_has(layout->on_table, ball)) {
            const carom_vec2 position = layout->positions[ball];
            carom_write_reals(writer, NULL, (double[]){ball, position.x, position.y}, 3);
        }
    }
    carom_write_close(writer, ']');
}

static void write_state(carom_writer *writer, const char *key, const pool_state *state) {
    carom_write_open(writer, key, '{');
    carom_write_text(writer, "phase", pool_phase_names[state->phase]);
    carom_write_int(writer, "player", state->player);
    carom_write_int(writer, "breaker", state->breaker);
    carom_write_bool(writer, "break", state->is_break);
    carom_write_bool(writer, "push_out", state->may_push_out);
    carom_write_text(writer, "hand", pool_hand_names[state->hand]);
    pool_write_choices(writer, "choices", state->choices);
    carom_write_text(writer, "group", pool_group_names[state->groups[0]]);
    carom_write_reals(writer, "fouls", (double[]){state->fouls[0], state->fouls[1]}, POOL_PLAYERS);
    carom_write_int(writer, "fruitless", state->fruitless_turns);
    write_balls(writer, &state->layout);
    carom_write_close(writer, '}');
}

static void write_head(carom_writer *writer, const pool_match *match) {
    const pool_match_setup *setup = pool_match_setup_of(match);
    carom_write_open(writer, NULL, '{');
    carom_write_text(writer, "format", POOL_MATCH_FORMAT);
    carom_write_int(writer, "version", POOL_MATCH_VERSION);
    carom_write_open(writer, "players", '[');
    for (int player = 0; player < POOL_PLAYERS; player++) {
        carom_write_open(writer, NULL, '{');
        carom_write_text(writer, "name", setup->players[player].name);
        carom_write_text(writer, "seat", pool_seat_names[setup->players[player].seat]);
        carom_write_close(writer, '}');
    }
    carom_write_close(writer, ']');
    carom_write_text(writer, "rules", pool_rules_names[setup->rules]);
    carom_write_int(writer, "race", setup->race);
    carom_write_text(writer, "physics", pool_laws_names[setup->physics.laws]);
    carom_write_real(writer, "cloth_speed", setup->physics.cloth_speed);
    char seed[sizeof "18446744073709551615"]; // as text, because JSON tools round long numbers
    snprintf(seed, sizeof seed, "%" PRIu64, setup->seed);
    carom_write_text(writer, "seed", seed);
    write_state(writer, "opening", pool_match_opening(match));
    carom_write_close(writer, '}');
    carom_write_line_end(writer);
}

static void write_contact(carom_writer *writer, const pool_contact *contact) {
    carom_write_open(writer, NULL, '[');
    carom_write_text(writer, NULL, pool_contact_names[contact->kind]);
    carom_write_int(writer, NULL, contact->ball);
    carom_write_int(writer, NULL, contact->other);
    carom_write_real(writer, NULL, contact->time);
    carom_write_real(writer, NULL, contact->speed);
    carom_write_real(writer, NULL, contact->point.x);
    carom_write_real(writer, NULL, contact->point.y);
    carom_write_close(writer, ']');
}

static void write_segment(carom_writer *writer, const pool_segment *segment) {
    const carom_path *path = &segment->path;
    const carom_motion *motion = &path->motion;
    const double numbers[1 + POOL_PATH_NUMBERS] = {
        segment->ball,      path->start,        path->z_spin_stop,    motion->position.x,
        motion->position.y, motion->velocity.x, motion->velocity.y,   motion->spin.x,
        motion->spin.y,     motion->spin.z,     path->acceleration.x, path->acceleration.y,
        path->spin_rate.x,  path->spin_rate.y,  path->spin_rate.z};
    int count = 1 + POOL_PATH_NUMBERS;
    while (count > 1 && numbers[count - 1] == 0 && !signbit(numbers[count - 1])) {
        count--;
    }
    carom_write_reals(writer, NULL, numbers, count);
}

// Writes the first contacts and segments, and takes them off the shot.
static void write_lists(carom_writer *writer, pool_shot *rest) {
    carom_write_open(writer, "contacts", '[');
    for (int room = MOST_IN_A_LIST; room > 0 && rest->contact_count > 0; room--) {
        write_contact(writer, rest->contacts++);
        rest->contact_count--;
    }
    carom_write_close(writer, ']');
    carom_write_open(writer, "segments", '[');
    for (int room = MOST_IN_A_LIST; room > 0 && rest->segment_count > 0; room--) {
        write_segment(writer, rest->segments++);
        rest->segment_count--;
    }
    carom_write_close(writer, ']');
}

static void write_ruling(carom_writer *writer, const pool_ruling *ruling) {
    carom_write_open(writer, "ruling", '{');
    carom_write_text(writer, "foul", pool_foul_names[ruling->foul]);
    carom_write_text(writer, "ending", pool_ending_names[ruling->ending]);
    carom_write_int(writer, "player",
                    ruling->ending == POOL_ENDING_NONE ? ruling->next : ruling->winner);
    carom_write_text(writer, "group", pool_group_names[ruling->group]);
    carom_write_text(writer, "hand", pool_hand_names[ruling->hand]);
    pool_write_choices(writer, "choices", ruling->choices);
    if (ruling->first_hit != POOL_NO_BALL) {
        carom_write_int(writer, "first_hit", ruling->first_hit);
    }
    carom_write_open(writer, "potted", '[');
    for (int ball = 0; ball < POOL_BALL_COUNT; ball++) {
        if (pool_set_has(ruling->potted, ball)) {
            carom_write_int(writer, NULL, ball);
        }
    }
    carom_write_close(writer, ']');
    carom_write_bool(writer, "spots", ruling->spots_game_ball);
    carom_write_close(writer, '}');
}

static void write_turn(carom_writer *writer, const pool_turn *turn) {
    const pool_action *action = &turn->action;
    pool_shot rest = turn->shot;
    while (rest.contact_count > MOST_IN_A_LIST || rest.segment_count > MOST_IN_A_LIST) {
        carom_write_open(writer, NULL, '{');
        write_lists(writer, &rest);
        carom_write_close(writer, '}');
        carom_write_line_end(writer);
    }
    carom_write_open(writer, NULL, '{');
    carom_write_text(writer, "action", pool_action_names[action->kind]);
    if (action->kind == POOL_ACTION_CHOOSE) {
        carom_write_text(writer, "choice", pool_choice_names[action->choice]);
    } else if (action->kind == POOL_ACTION_SHOOT) {
        const pool_stroke *stroke = &action->stroke;
        pool_write_vec2(writer, "cue_ball", action->cue_ball);
        carom_write_reals(
            writer, "stroke",
            (double[]){stroke->speed, stroke->angle, stroke->elevation, stroke->side, stroke->top},
            POOL_STROKE_NUMBERS);
        pool_write_call(writer, "call", action->call);
        write_ruling(writer, &turn->ruling);
        carom_write_real(writer, "duration", turn->shot.duration);
        write_lists(writer, &rest);
    }
    write_state(writer, "after", &turn->after);
    carom_write_close(writer, '}');
    carom_write_line_end(writer);
}

static void write_foot(carom_writer *writer, const pool_match *match) {
    carom_write_open(writer, NULL, '{');
    carom_write_int(writer, "turns", pool_match_recorded(match));
    carom_write_int(writer, "played", pool_match_played(match));
    carom_write_close(writer, '}');
    carom_write_line_end(writer);
}

static size_t last_line_start(const carom_writer *writer) {
    size_t start = writer->size - 1;
    while (start > 0 && writer->bytes[start - 1] != '\n') {
        start--;
    }
    return start;
}

static void take_back_turn(carom_writer *writer) {
    do {
        writer->size = last_line_start(writer);
    } while (memcmp(writer->bytes + last_line_start(writer), PART_START, strlen(PART_START)) == 0);
}

void pool_write_match(pool_match_text *text, const pool_match *match) {
    carom_writer *writer = &text->writer;
    if (writer->size == 0 || writer->fault != NULL) {
        carom_writer_free(writer);
        text->turns = 0;
        write_head(writer, match);
    } else {
        writer->size = last_line_start(writer); // the foot
    }
    // Serials only grow, so a turn with a higher one has replaced what was written there.
    const int recorded = pool_match_recorded(match);
    while (text->turns > 0 && (text->turns > recorded ||
                               pool_match_turn(match, text->turns - 1)->serial > text->newest)) {
        take_back_turn(writer);
        text->turns--;
    }
    for (; text->turns < recorded; text->turns++) {
        const pool_turn *turn = pool_match_turn(match, text->turns);
        write_turn(writer, turn);
        text->newest = turn->serial;
    }
    write_foot(writer, match);
}
