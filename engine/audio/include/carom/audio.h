// Impact sounds, synthesised from short descriptions and mixed by OpenAL Soft.
//
//     carom_audio_play(audio, &carom_sound_click, closing_speed, pan);
//
// There is nothing to load, poll or free for a sound. With no sound device, or a NULL `audio`,
// every call does nothing. Call these functions from one thread at a time.
#ifndef CAROM_AUDIO_H
#define CAROM_AUDIO_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

// One ringing mode of the struck body.
typedef struct carom_partial {
    float frequency; // Hz
    float gain;      // relative to the sound's other parts; 0 leaves the slot unused
    float decay;     // s to fall to 1/e
    float bend;      // starts at (1 + bend) times `frequency` and settles as it decays
} carom_partial;

// A burst of band-passed noise: the contact itself, a scrape, a rustle.
typedef struct carom_noise {
    float frequency; // Hz, the middle of the band
    float width;     // of the band, in octaves
    float gain;      // 0 leaves the slot unused
    float decay;     // s to fall to 1/e
} carom_noise;

// A later repeat of the whole strike: a bounce, a rattle, the next note of a tune.
typedef struct carom_echo {
    float delay; // s after the first strike
    float gain;  // 0 leaves the slot unused
    float pitch; // times the first strike's frequencies
} carom_echo;

enum { CAROM_MAX_PARTIALS = 8, CAROM_MAX_NOISES = 2, CAROM_MAX_ECHOES = 6 };

// A sound of at most two seconds. One whose numbers make no sense plays as silence.
typedef struct carom_sound {
    float level;      // peak amplitude at `full_speed`, 0 to 1
    float full_speed; // m/s: slower impacts are quieter and duller, faster ones no louder
    float attack;     // s to swell: near 0 for hard bodies, milliseconds for soft ones
    float detune;     // each play's pitch strays by up to this fraction, so that none repeats
    carom_partial partials[CAROM_MAX_PARTIALS];
    carom_noise noises[CAROM_MAX_NOISES];
    carom_echo echoes[CAROM_MAX_ECHOES];
} carom_sound;

// The palette, with each sound's `full_speed`. Copy one and change it to fit a game's own scale.
extern const carom_sound carom_sound_tap;    // leather tip on a hard ball, 8 m/s
extern const carom_sound carom_sound_click;  // two hard resin balls, 6 m/s
extern const carom_sound carom_sound_thud;   // hard ball on cloth-covered rubber, 5 m/s
extern const carom_sound carom_sound_drop;   // ball falling into a pocket and rattling, 2 m/s
extern const carom_sound carom_sound_bop;    // light ball on something soft and springy, 10 m/s
extern const carom_sound carom_sound_rustle; // ball into a net, 10 m/s
extern const carom_sound carom_sound_knock;  // ball on a wooden wall, 10 m/s
extern const carom_sound carom_sound_thump;  // ball on the ground, 10 m/s
extern const carom_sound carom_sound_clack;  // plastic on plastic, 6 m/s
extern const carom_sound carom_sound_splash; // ball into water, 2 m/s
// Signals, whose `full_speed` is 1.
extern const carom_sound carom_sound_chime;   // a point scored
extern const carom_sound carom_sound_fanfare; // a match won
extern const carom_sound carom_sound_fault;   // a foul, or something refused

typedef struct carom_audio carom_audio;

// Returns at once: the default device opens in the background, and pauses while nothing plays.
// Sound moves to any device that becomes the default later. NULL if memory has run out.
carom_audio *carom_audio_open(void);
// Stops all sound and frees it. Accepts NULL.
void carom_audio_close(carom_audio *audio);

// Plays `sound`, which is copied, for an impact that closed at `speed` m/s, at `pan` from -1 (left)
// to 1 (right). Never blocks. Call it for every impact: those too soft to hear are dropped, and in
// a crowd the quietest give way.
void carom_audio_play(carom_audio *audio, const carom_sound *sound, double speed, double pan);

// `volume` runs from 0 to 1 (the default) in steps that sound even. Muting keeps the volume.
void carom_audio_set_volume(carom_audio *audio, double volume);
// Silences all sound, or lets it play again.
void carom_audio_set_muted(carom_audio *audio, bool muted);

#ifdef __cplusplus
}
#endif

#endif
