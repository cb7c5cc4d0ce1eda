// <carom/agent.h>
#include "platform/clock.h"
#include "state.h"

#include <stdio.h>

static const double PATIENCE = 0.008;    // s in each frame
static const double LONGEST_FRAME = 0.5; // s: a longer gap was a pause

bool carom_agent_is_seated(const carom_app *app) {
    return app->agent.is_seated;
}

bool carom_agent_plays(const carom_app *app, int side) {
    const int sides = carom_command_choice(&app->command, "agent");
    return app->agent.is_seated && (sides == side || sides == AGENT_BOTH_SIDES);
}

carom_opponent carom_agent_opponent(const carom_app *app) {
    const int choice = carom_command_choice(&app->command, "opponent");
    return choice >= 0 ? (carom_opponent)choice : CAROM_OPPONENT_PERSON;
}

void carom_agent_ask(carom_app *app, int side, const float *observation, int observation_length,
                     int action_length) {
    carom_agent_link_ask(&app->agent.link, side, observation, observation_length, action_length);
}

static void tell_of_bad_line(carom_app *app) {
    static const char text[] =
        "The agent sent a line that is not an action. Such lines are ignored";
    if (app->agent.link.has_bad_line && !app->agent.told_of_bad_line) {
        app->agent.told_of_bad_line = true;
        fprintf(stderr, "%s: %s\n", app->program.name, text);
        carom_ui_warn(app, "%s.", text);
    }
}

bool carom_agent_is_ready(carom_app *app, int side) {
    carom_agent *agent = &app->agent;
    const agent_question *question = &agent->link.questions[side];
    if (agent->frame_time != app->now) {
        agent->silence += carom_min(app->now - agent->frame_time, LONGEST_FRAME);
        agent->frame_time = app->now;
        agent->deadline = carom_clock_seconds() + PATIENCE;
    }
    for (double left = 1; left > 0 && !question->is_answered && !agent->link.is_closed;) {
        left = agent->deadline - carom_clock_seconds();
        carom_agent_link_receive(&agent->link, left);
    }
    tell_of_bad_line(app);
    return question->is_answered;
}

const float *carom_agent_take(carom_app *app, int side) {
    agent_question *question = &app->agent.link.questions[side];
    question->number = 0;
    question->is_answered = false;
    app->agent.silence = 0;
    return question->action;
}

void carom_agent_report(carom_app *app, int first_score, int second_score) {
    if (app->agent.is_seated) {
        carom_agent_link_report(&app->agent.link, first_score, second_score);
    }
}
