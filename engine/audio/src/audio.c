// Opening a device, waking it and synthesising can all take a frame or more, so one thread does
// them. The game's thread only leaves it orders.
#include <carom/audio.h>

#include "hush.h"
#include "mixer.h"
#include "synth.h"

#include <AL/alext.h>
#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <time.h>

// s after the last order. It outlasts the longest sound, and most gaps in a rally.
enum { REST_AFTER = CAROM_MAX_SAMPLES / CAROM_SAMPLE_RATE + 1 };

typedef struct request {
    carom_sound sound;
    double speed, pan, loudness;
} request;

typedef struct orders {
    request requests[CAROM_VOICES];
    int count;
    double volume;
    bool muted, closing;
} orders;

struct carom_audio {
    pthread_t thread;
    pthread_mutex_t lock; // guards what follows
    pthread_cond_t wake;
    orders waiting;
    bool has_news;
};

// Waits for news and takes it. If `patient` is false, gives up after REST_AFTER.
static bool take_orders(carom_audio *audio, bool patient, orders *taken) {
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec += REST_AFTER;

    pthread_mutex_lock(&audio->lock);
    int status = 0;
    while (!audio->has_news && status != ETIMEDOUT) {
        status = patient ? pthread_cond_wait(&audio->wake, &audio->lock)
                         : pthread_cond_timedwait(&audio->wake, &audio->lock, &deadline);
    }
    const bool had_news = audio->has_news;
    *taken = audio->waiting;
    audio->waiting.count = 0;
    audio->has_news = false;
    pthread_mutex_unlock(&audio->lock);
    return had_news;
}

static void serve(carom_audio *audio, ALCdevice *device, carom_mixer *mixer) {
    orders taken = {0};
    bool resting = true;
    alcDevicePauseSOFT(device);
    while (!taken.closing) {
        if (!take_orders(audio, resting, &taken)) {
            alcDevicePauseSOFT(device);
            resting = true;
        } else if (resting && taken.count > 0) {
            alcDeviceResumeSOFT(device);
            resting = false;
        }
        carom_mixer_set_volume(mixer, taken.muted ? 0 : taken.volume);
        for (int i = 0; i < taken.count; i++) {
            const request *next = &taken.requests[i];
            carom_mixer_play(mixer, &next->sound, next->speed, next->pan);
        }
    }
}

static void *run(void *audio) {
    carom_hush_alsa();
    ALCdevice *device = alcOpenDevice(NULL);
    if (device) {
        carom_mixer *mixer = carom_mixer_create(device);
        if (mixer) {
            serve(audio, device, mixer);
            carom_mixer_destroy(mixer);
        }
        alcCloseDevice(device);
    }
    return NULL;
}

static orders *begin_orders(carom_audio *audio) {
    pthread_mutex_lock(&audio->lock);
    return &audio->waiting;
}

static void send_orders(carom_audio *audio) {
    audio->has_news = true;
    pthread_mutex_unlock(&audio->lock);
    pthread_cond_signal(&audio->wake);
}

static void release(carom_audio *audio) {
    pthread_cond_destroy(&audio->wake);
    pthread_mutex_destroy(&audio->lock);
    free(audio);
}

carom_audio *carom_audio_open(void) {
    carom_audio *audio = malloc(sizeof *audio);
    if (!audio) {
        return NULL;
    }
    *audio = (carom_audio){
        .lock = PTHREAD_MUTEX_INITIALIZER, .wake = PTHREAD_COND_INITIALIZER, .waiting.volume = 1};
    carom_hush_environment();
    if (pthread_create(&audio->thread, NULL, run, audio) != 0) {
        release(audio);
        return NULL;
    }
    return audio;
}

void carom_audio_close(carom_audio *audio) {
    if (audio) {
        begin_orders(audio)->closing = true;
        send_orders(audio);
        pthread_join(audio->thread, NULL);
        release(audio);
    }
}

// When the list is full, the quietest request gives way.
static void enlist(orders *waiting, const request *wanted) {
    if (waiting->count < CAROM_VOICES) {
        waiting->requests[waiting->count++] = *wanted;
        return;
    }
    request *quietest = &waiting->requests[0];
    for (int i = 1; i < waiting->count; i++) {
        if (waiting->requests[i].loudness < quietest->loudness) {
            quietest = &waiting->requests[i];
        }
    }
    if (quietest->loudness < wanted->loudness) {
        *quietest = *wanted;
    }
}

void carom_audio_play(carom_audio *audio, const carom_sound *sound, double speed, double pan) {
    // Only the caller's thread writes the volume and the mute, so it reads them without the lock.
    if (!audio || audio->waiting.muted || !(audio->waiting.volume > 0)) {
        return;
    }
    const request wanted = {*sound, speed, pan, carom_synth_loudness(sound, speed)};
    if (wanted.loudness > 0) {
        enlist(begin_orders(audio), &wanted);
        send_orders(audio);
    }
}

void carom_audio_set_volume(carom_audio *audio, double volume) {
    if (audio && audio->waiting.volume != volume) {
        begin_orders(audio)->volume = volume;
        send_orders(audio);
    }
}

void carom_audio_set_muted(carom_audio *audio, bool muted) {
    if (audio && audio->waiting.muted != muted) {
        begin_orders(audio)->muted = muted;
        send_orders(audio);
    }
}
