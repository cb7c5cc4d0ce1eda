#include "golf/core/golf.h"

static const double SOFTEST = 0.3, HARDEST = 4.6; // m/s
// A ball that conveyors or bumpers keep going lies where it is after this many ticks.
enum { MAX_TICKS = 1000 };

golf_play golf_begin(const golf_hole *hole, carom_world *world, int player_count, int first) {
    golf_play play = {.hole = hole, .world = world, .player_count = player_count, .turn = first};
    for (int i = 0; i < player_count; i++) {
        play.players[i].lie = hole->tee;
    }
    return play;
}

// If a turning body is on the spot, the ball starts from the nearest free place on a spiral.
static void launch(golf_play *play, carom_vec2 from, carom_vec2 velocity) {
    for (int i = 0; i < 200; i++) {
        const carom_vec2 at = carom_mul_add(from, 0.03 * sqrt(i), carom_heading(2.4 * i));
        if (golf_add_ball(play->hole, play->world, at, &play->ball)) {
            carom_ball_launch(play->world, play->ball, velocity, carom_v3(0, 0, 0));
            return;
        }
    }
    play->outcome = GOLF_LOST;
}

void golf_putt(golf_play *play, golf_stroke stroke) {
    golf_player *player = &play->players[play->turn];
    player->strokes++;
    play->rolling = true;
    play->ticks = 0;
    play->outcome = GOLF_NOTHING;
    play->end = player->lie;
    launch(play, player->lie,
           carom_scale(stroke.direction, SOFTEST + (HARDEST - SOFTEST) * stroke.power));
}

void golf_event(golf_play *play, const carom_event *event) {
    if (event->kind == CAROM_EVENT_ZONE_ENTER && event->other_tag == GOLF_TAG_WATER) {
        play->outcome = GOLF_LOST;
        play->end = event->point;
        carom_body_remove(play->world, play->ball);
    } else if (event->kind == CAROM_EVENT_SENSOR && play->outcome == GOLF_NOTHING) {
        const golf_pipe *pipe = &play->hole->pipes[event->other_tag];
        carom_body_remove(play->world, play->ball);
        launch(play, pipe->to, carom_scale(pipe->heading, 1 + event->speed / 4));
    }
}

// Whether a turning body is about to sweep a point.
static bool is_swept(const carom_world *world, carom_vec2 point) {
    carom_body_info body;
    carom_turning_def mill;
    for (int32_t at = 0; carom_world_next_body(world, &at, &body);) {
        if (carom_turning_describe(world, body.id, &mill) == CAROM_OK && mill.speed != 0 &&
            carom_distance(point, mill.pivot) <
                mill.length + mill.tip_radius + GOLF_BALL_RADIUS + GOLF_RAIL_RADIUS - 1e-3) {
            return true;
        }
    }
    return false;
}

static golf_outcome follow_ball(golf_play *play) {
    carom_body_info ball;
    carom_body_describe(play->world, play->ball, &ball);
    play->end = ball.motion.position;
    const bool timed_out = ++play->ticks >= MAX_TICKS;
    if (carom_distance(play->end, play->hole->cup) < 0.7 * GOLF_CUP_RADIUS &&
        carom_length(ball.motion.velocity) < 0.3) { // too deep and too slow to get out
        return GOLF_HOLED;
    }
    return timed_out || (ball.phase == CAROM_PHASE_RESTING && !is_swept(play->world, play->end))
               ? GOLF_STOPPED
               : GOLF_NOTHING;
}

golf_outcome golf_tick(golf_play *play) {
    if (play->rolling && play->outcome == GOLF_NOTHING) {
        play->outcome = follow_ball(play);
    }
    if (!play->rolling || play->outcome == GOLF_NOTHING) {
        return GOLF_NOTHING;
    }
    carom_body_remove(play->world, play->ball);
    play->rolling = false;
    golf_player *player = &play->players[play->turn];
    const int limit = play->hole->par + GOLF_OVER_PAR;
    player->lie = play->outcome == GOLF_LOST ? player->lie : play->end;
    player->strokes += play->outcome == GOLF_LOST;
    player->finished = play->outcome == GOLF_HOLED || player->strokes >= limit - 1;
    if (player->finished && play->outcome != GOLF_HOLED) {
        player->strokes = limit;
    }
    play->over = true;
    for (int i = 0; i < play->player_count && play->over; i++) {
        play->turn = (play->turn + 1) % play->player_count;
        play->over = play->players[play->turn].finished;
    }
    return play->outcome;
}

carom_vec2 golf_ball_place(const golf_play *play, int player) {
    carom_motion ball = {.position = play->rolling ? play->end : play->players[player].lie};
    carom_body_motion(play->world, play->ball, &ball);
    return ball.position;
}
