// What comes out of the speakers, rendered through OpenAL Soft's loopback device.
#include "support/check.h"

#include "mixer.h"
#include "platform/openal/output.h"

#include <AL/alext.h>
#include <stdlib.h>

enum { LEFT, RIGHT, CHANNELS, FRAMES = CAROM_MAX_SAMPLES + CAROM_SAMPLE_RATE / 10 };

typedef struct studio {
    ALCdevice *device;
    carom_mixer mixer;
    float frames[FRAMES][CHANNELS];
} studio;

typedef struct measures {
    double energy[CHANNELS], total_energy, peak;
    double pitch;   // Hz, the root mean square of the spectrum
    double seconds; // until it is last heard
} measures;

static int open_studio(void **state) {
    studio *room = test_calloc(1, sizeof *room);
    room->device = alcLoopbackOpenDeviceSOFT(NULL);
    room->mixer.device = carom_sound_device_open_on(room->device);
    *state = room;
    return room->mixer.device ? 0 : -1;
}

static int close_studio(void **state) {
    studio *room = *state;
    const ALenum error = alGetError();
    carom_sound_device_close(room->mixer.device);
    test_free(room);
    return error == AL_NO_ERROR ? 0 : -1;
}

static measures record(studio *room) {
    alcRenderSamplesSOFT(room->device, room->frames, FRAMES);
    measures heard = {0};
    double change = 0;
    for (int i = 1; i < FRAMES; i++) {
        for (int side = 0; side < CHANNELS; side++) {
            const double sample = room->frames[i][side];
            const double step = sample - room->frames[i - 1][side];
            heard.energy[side] += sample * sample;
            heard.peak = carom_max(heard.peak, fabs(sample));
            change += step * step;
            if (fabs(sample) > 1e-3) {
                heard.seconds = (double)i / CAROM_SAMPLE_RATE;
            }
        }
    }
    heard.total_energy = heard.energy[LEFT] + heard.energy[RIGHT];
    heard.pitch = sqrt(change / heard.total_energy) * CAROM_SAMPLE_RATE / (2 * CAROM_PI);
    return heard;
}

static measures hear(studio *room, const carom_sound *sound, double speed, double pan) {
    carom_mixer_play(&room->mixer, sound, speed, pan);
    return record(room);
}

static void a_partial_has_its_frequency_and_decay(void **state) {
    const carom_sound tone = {.level = 0.5F, .full_speed = 1, .partials = {{440, 1, 0.1F, 0}}};
    const measures heard = hear(*state, &tone, 1, 0);
    assert_near(heard.pitch, 440, 2);
    assert_near(heard.seconds, 0.1 * log(heard.peak / 1e-3), 0.02);
}

static void every_stock_sound_is_louder_and_brighter_when_faster(void **state) {
    const carom_sound *const palette[] = {
        &carom_sound_tap,   &carom_sound_click,  &carom_sound_thud,   &carom_sound_drop,
        &carom_sound_bop,   &carom_sound_rustle, &carom_sound_splash, &carom_sound_knock,
        &carom_sound_thump, &carom_sound_clack,  &carom_sound_chime,  &carom_sound_fanfare,
        &carom_sound_fault};
    for (size_t i = 0; i < sizeof palette / sizeof(const carom_sound *); i++) {
        const measures soft = hear(*state, palette[i], palette[i]->full_speed / 20, 0);
        const measures hard = hear(*state, palette[i], palette[i]->full_speed, 0);
        assert_true(soft.peak > 0.01);
        assert_true(hard.peak > 5 * soft.peak && hard.peak < 1);
        assert_true(hard.pitch > soft.pitch);
        assert_true(hard.seconds < 1.9);
    }
}

static void hard_things_are_high_and_soft_things_low(void **state) {
    assert_near(hear(*state, &carom_sound_click, 6, 0).pitch, 4000, 1500);
    assert_near(hear(*state, &carom_sound_thud, 5, 0).pitch, 500, 350);
}

static void pan_follows_place(void **state) {
    double last_share = 0;
    for (int step = -2; step <= 2; step++) {
        const measures heard = hear(*state, &carom_sound_knock, 5, step / 2.0);
        const double share = heard.energy[RIGHT] / heard.total_energy;
        assert_true(share > last_share);
        assert_near(share, 0.5 + 0.24 * step, step == 0 ? 0.001 : 0.15);
        last_share = share;
    }
}

static void a_crowd_does_not_clip(void **state) {
    studio *room = *state;
    for (int i = 0; i < 300; i++) {
        carom_mixer_play(&room->mixer, i % 2 ? &carom_sound_click : &carom_sound_thump, 50, -1);
    }
    const measures heard = record(room);
    assert_true(heard.peak > 0.5 && heard.peak < 1.0001);
    int flattened = 0;
    for (int i = 0; i < FRAMES; i++) {
        flattened += fabsf(room->frames[i][LEFT]) > 0.999F;
    }
    assert_in_range(flattened, 0, 50);
}

static void the_quietest_voice_gives_way(void **state) {
    studio *room = *state;
    for (int i = 0; i < CAROM_VOICES; i++) {
        carom_mixer_play(&room->mixer, &carom_sound_click, 0.1, 0);
    }
    carom_mixer_play(&room->mixer, &carom_sound_chime, 1, 0);
    for (int i = 0; i < 2 * CAROM_VOICES; i++) {
        carom_mixer_play(&room->mixer, &carom_sound_click, 0.2, 0);
    }
    assert_true(record(room).seconds > 0.8);
}

static void volume_scales_the_output(void **state) {
    studio *room = *state;
    const double full = hear(room, &carom_sound_chime, 1, 0).peak;
    carom_mixer_set_volume(&room->mixer, 0.5);
    assert_near(hear(room, &carom_sound_chime, 1, 0).peak / full, 0.25, 0.01);
    carom_mixer_set_volume(&room->mixer, 7);
    assert_near(hear(room, &carom_sound_chime, 1, 0).peak / full, 1, 0.01);
    carom_mixer_set_volume(&room->mixer, 0);
    assert_near(hear(room, &carom_sound_chime, 1, 0).peak, 0, 0);
}

static void nonsense_is_silent(void **state) {
    studio *room = *state;
    const double speeds[] = {0, 1e-6, -3, NAN};
    for (size_t i = 0; i < sizeof speeds / sizeof *speeds; i++) {
        carom_mixer_play(&room->mixer, &carom_sound_click, speeds[i], 0);
    }
    carom_sound broken[] = {
        {0}, carom_sound_drop, carom_sound_drop, carom_sound_drop, {.level = 1, .full_speed = 1}};
    broken[1].partials[0].frequency = NAN;
    broken[2].noises[0].decay = -1;
    broken[3].echoes[0].delay = 60;
    for (size_t i = 0; i < sizeof broken / sizeof *broken; i++) {
        carom_mixer_play(&room->mixer, &broken[i], 1, 0);
    }
    assert_near(record(room).total_energy, 0, 0);
    assert_near(hear(room, &carom_sound_chime, INFINITY, NAN).peak, 0.25, 0.1);
}

#define studio_test(test) cmocka_unit_test_setup_teardown(test, open_studio, close_studio)

int main(void) {
    const struct CMUnitTest tests[] = {
        studio_test(a_partial_has_its_frequency_and_decay),
        studio_test(every_stock_sound_is_louder_and_brighter_when_faster),
        studio_test(hard_things_are_high_and_soft_things_low),
        studio_test(pan_follows_place),
        studio_test(a_crowd_does_not_clip),
        studio_test(the_quietest_voice_gives_way),
        studio_test(volume_scales_the_output),
        studio_test(nonsense_is_silent)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
