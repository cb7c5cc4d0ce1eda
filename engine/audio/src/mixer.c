#include "mixer.h"

#include "synth.h"

#include <AL/al.h>
#include <AL/alext.h>
#include <stdlib.h>

// rad. Stereo speakers stand at 30 degrees: stop short, so that no sound is in one ear only.
static const double widest_angle = 22 * CAROM_PI / 180;

typedef struct voice {
    ALuint source, buffer;
    double loudness;
    int length; // samples
} voice;

struct carom_mixer {
    ALCcontext *context;
    voice voices[CAROM_VOICES];
    carom_random random;
    float samples[CAROM_MAX_SAMPLES];
};

carom_mixer *carom_mixer_create(ALCdevice *device) {
    const ALCint attributes[][2] = {
        {ALC_FREQUENCY, CAROM_SAMPLE_RATE},
        {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT}, // these two are read by loopback devices only
        {ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT},
        {ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE}, // a crowd of sounds is turned down, and not clipped
        {ALC_HRTF_SOFT, ALC_FALSE},
        {0, 0}};
    carom_mixer *mixer = calloc(1, sizeof *mixer);
    if (!mixer) {
        return NULL;
    }
    mixer->context = alcCreateContext(device, attributes[0]);
    if (!mixer->context) {
        free(mixer);
        return NULL;
    }
    alcSetThreadContext(mixer->context); // leaves the process's current context to the program
    for (int i = 0; i < CAROM_VOICES; i++) {
        alGenSources(1, &mixer->voices[i].source);
        alGenBuffers(1, &mixer->voices[i].buffer);
    }
    if (alGetError() != AL_NO_ERROR) {
        carom_mixer_destroy(mixer);
        return NULL;
    }
    return mixer;
}

void carom_mixer_destroy(carom_mixer *mixer) {
    for (int i = 0; i < CAROM_VOICES; i++) {
        alDeleteSources(1, &mixer->voices[i].source);
        alDeleteBuffers(1, &mixer->voices[i].buffer);
    }
    alcSetThreadContext(NULL);
    alcDestroyContext(mixer->context);
    free(mixer);
}

// Roughly how loud a voice still is.
static double loudness_left(const voice *playing) {
    ALint state = AL_STOPPED;
    alGetSourcei(playing->source, AL_SOURCE_STATE, &state);
    if (state != AL_PLAYING) {
        return 0;
    }
    ALint played = 0;
    alGetSourcei(playing->source, AL_SAMPLE_OFFSET, &played);
    const double share_left = 1 - (double)played / playing->length;
    return playing->loudness * share_left * share_left;
}

// A free voice, or else the quietest that is below a loudness, or else NULL.
static voice *voice_below(carom_mixer *mixer, double loudness) {
    voice *quietest = NULL;
    for (int i = 0; i < CAROM_VOICES && loudness > 0; i++) {
        const double left = loudness_left(&mixer->voices[i]);
        if (left < loudness) {
            loudness = left;
            quietest = &mixer->voices[i];
        }
    }
    return quietest;
}

void carom_mixer_play(carom_mixer *mixer, const carom_sound *sound, double speed, double pan) {
    const double loudness = carom_synth_loudness(sound, speed);
    voice *chosen = voice_below(mixer, loudness);
    if (!chosen) {
        return;
    }
    chosen->loudness = loudness;
    chosen->length = carom_synth_render(sound, speed, &mixer->random, mixer->samples);

    // A buffer can be refilled only while no source holds it.
    alSourceStop(chosen->source);
    alSourcei(chosen->source, AL_BUFFER, AL_NONE);
    alBufferData(chosen->buffer, AL_FORMAT_MONO_FLOAT32, mixer->samples,
                 chosen->length * (ALsizei)sizeof(float), CAROM_SAMPLE_RATE);
    alSourcei(chosen->source, AL_BUFFER, (ALint)chosen->buffer);
    // The listener faces -z, and a distance of 1 takes nothing from the gain.
    const double angle = isnan(pan) ? 0 : widest_angle * carom_clamp(pan, -1, 1);
    alSource3f(chosen->source, AL_POSITION, (float)sin(angle), 0, (float)-cos(angle));
    alSourcePlay(chosen->source);
}

void carom_mixer_set_volume(carom_mixer *mixer, double volume) {
    (void)mixer; // its context is this thread's
    const double level = carom_clamp(volume, 0, 1);
    alListenerf(AL_GAIN, (float)(level * level));
}
