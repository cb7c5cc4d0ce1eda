// An agent is another program that plays one or both sides of a game, through this program's
// standard input and output. A game with takes_agents offers it the options --agent and --opponent.
//
// The game shows the agent an observation, and holds still until its action has come. So a slow
// agent slows the play but never the window, and it misses no step. The host tells the player if
// the agent is silent, talks nonsense or has gone.
#ifndef CAROM_AGENT_H
#define CAROM_AGENT_H

#include <carom/app.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CAROM_AGENT_MAX_OBSERVATION 200
#define CAROM_AGENT_MAX_ACTION 16

// Who plays a side that the agent does not.
typedef enum carom_opponent {
    CAROM_OPPONENT_PERSON,
    CAROM_OPPONENT_EASY,
    CAROM_OPPONENT_MEDIUM,
    CAROM_OPPONENT_HARD,
    CAROM_OPPONENT_PRO
} carom_opponent;

// Whether an agent plays in this game.
bool carom_agent_is_seated(const carom_app *app);
// Whether it plays a side, 0 or 1.
bool carom_agent_plays(const carom_app *app, int side);
// --opponent, or a person.
carom_opponent carom_agent_opponent(const carom_app *app);

// Asks for a side's action, unless this observation has been sent and its action not yet taken.
// Call it early to give the agent time to think. Each length is from 1 to its limit above.
void carom_agent_ask(carom_app *app, int side, const float *observation, int observation_length,
                     int action_length);
// Whether the action that was last asked for has come. It waits a few ms at most in each frame.
// After a false, keep frames coming and try again.
bool carom_agent_is_ready(carom_app *app, int side);
// Takes an action that is ready. Its numbers are finite, and last until the next question.
const float *carom_agent_take(carom_app *app, int side);

// Tells the agent, if there is one, the score with which a match has ended.
void carom_agent_report(carom_app *app, int first_score, int second_score);

#ifdef __cplusplus
}
#endif

#endif
