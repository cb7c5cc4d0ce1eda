// The public calls, heard through a device that writes into a pipe for as long as it runs.
#include "support/check.h"

#include <carom/audio.h>

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

enum {
    HEADER_SAMPLES = 64,
    AUDIBLE = 1000,
    GAP = 4000, // samples of quiet between two sounds
    REST_MS = 500
};

typedef struct ear {
    FILE *pipe;
    long heard, quiet; // samples: in all, and since the last audible one
    long audible;      // samples
    int sounds;
} ear;

static void hear_a_sample(ear *listener) {
    int16_t sample = 0;
    assert_int_equal(fread(&sample, sizeof sample, 1, listener->pipe), 1);
    listener->quiet++;
    if (++listener->heard > HEADER_SAMPLES && abs(sample) > AUDIBLE) {
        listener->sounds += listener->quiet > GAP;
        listener->quiet = 0;
        listener->audible++;
    }
}

// CTest's time limit fails the test if the sound never comes, or the device never rests.
static void hear_a_sound_and_then_rest(ear *listener) {
    for (const int before = listener->sounds; listener->sounds == before;) {
        hear_a_sample(listener);
    }
    struct pollfd more = {.fd = fileno(listener->pipe), .events = POLLIN};
    while (poll(&more, 1, REST_MS) > 0) {
        hear_a_sample(listener);
    }
}

static void the_device_plays_rests_and_wakes(void **state) {
    (void)state;
    remove(RECORDING);
    assert_int_equal(mkfifo(RECORDING, 0600), 0);
    // The device cannot open until the pipe has a reader, so this returns only if it does not wait.
    carom_audio *audio = carom_audio_open();
    carom_audio_play(audio, &carom_sound_thud, 5, 0);
    ear listener = {.pipe = fopen(RECORDING, "rb"), .quiet = GAP};
    assert_non_null(listener.pipe);
    hear_a_sound_and_then_rest(&listener);

    carom_audio_set_muted(audio, true);
    carom_audio_play(audio, &carom_sound_chime, 1, 0);
    carom_audio_set_muted(audio, false);
    carom_audio_play(audio, &carom_sound_thud, 5, 0);
    hear_a_sound_and_then_rest(&listener);
    assert_int_equal(listener.sounds, 2);
    assert_in_range(listener.audible, 2000, 15000); // two thuds; the chime alone is far longer

    carom_audio_close(audio);
    fclose(listener.pipe);
    remove(RECORDING);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_device_plays_rests_and_wakes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
