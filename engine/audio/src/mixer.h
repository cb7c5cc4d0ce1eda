// A fixed set of OpenAL voices on one device. Use a mixer only from the thread that made it.
#ifndef CAROM_MIXER_H
#define CAROM_MIXER_H

#include <carom/audio.h>

#include <AL/alc.h>

enum { CAROM_VOICES = 48 };

typedef struct carom_mixer carom_mixer;

// The device must outlive the mixer. A loopback device renders stereo floats at CAROM_SAMPLE_RATE.
// NULL on failure.
carom_mixer *carom_mixer_create(ALCdevice *device);
void carom_mixer_destroy(carom_mixer *mixer);

// As carom_audio_play and carom_audio_set_volume.
void carom_mixer_play(carom_mixer *mixer, const carom_sound *sound, double speed, double pan);
void carom_mixer_set_volume(carom_mixer *mixer, double volume);

#endif
