#include "synth.h"

#include <string.h>

static const double quietest = 0.002;    // amplitude, about -54 dB
static const double loudness_law = 0.75; // amplitude goes as speed to this power
static const double softest_tilt = 1.5;  // a gentle touch loses 6 dB an octave, times this
static const double decays_heard = 7;    // a part is followed down to -61 dB
static const double highest = 0.45 * CAROM_SAMPLE_RATE; // Hz
// s. Impacts of one frame start together; scattering them keeps their peaks from adding up.
static const double most_scatter = 0.006;

// One strike of a sound: the first, or an echo.
typedef struct strike {
    float *samples; // from where it starts
    int room;       // how many samples there are
    double gain, pitch;
    double tilt;   // parts are weakened by their frequency to this power
    double attack; // s
} strike;

static bool within(float value, double low, double high) {
    return value >= low && value <= high;
}

static bool part_is_valid(float frequency, float gain, float decay) {
    return within(gain, 0, 1e3) && within(frequency, 1, 1e5) && within(decay, 1e-5, 1e3);
}

static bool sound_is_valid(const carom_sound *sound) {
    bool valid = within(sound->level, 0, 1) && within(sound->full_speed, 1e-6, 1e6) &&
                 within(sound->attack, 0, 1) && within(sound->detune, 0, 0.5);
    for (int i = 0; i < CAROM_MAX_PARTIALS; i++) {
        const carom_partial *p = &sound->partials[i];
        valid &= p->gain == 0 ||
                 (part_is_valid(p->frequency, p->gain, p->decay) && within(p->bend, -1, 10));
    }
    for (int i = 0; i < CAROM_MAX_NOISES; i++) {
        const carom_noise *n = &sound->noises[i];
        valid &= n->gain == 0 ||
                 (part_is_valid(n->frequency, n->gain, n->decay) && within(n->width, 0.01, 10));
    }
    for (int i = 0; i < CAROM_MAX_ECHOES; i++) {
        const carom_echo *e = &sound->echoes[i];
        valid &= e->gain == 0 ||
                 (within(e->gain, 0, 1e3) && within(e->delay, 0, 1.9) && within(e->pitch, 0.1, 10));
    }
    return valid;
}

// How hard an impact is, from 0 to 1.
static double force_of(const carom_sound *sound, double speed) {
    return carom_min(speed / sound->full_speed, 1);
}

double carom_synth_loudness(const carom_sound *sound, double speed) {
    if (!(speed > 0) || !sound_is_valid(sound)) {
        return 0;
    }
    const double loudness = sound->level * pow(force_of(sound, speed), loudness_law);
    return loudness < quietest ? 0 : loudness;
}

// The level of a part: it swells over the strike's attack, and then dies away.
typedef struct envelope {
    double level, fall;     // what is left, and its factor a sample
    double shortfall, rise; // what the swell still lacks, and its factor a sample
    int length;             // samples
} envelope;

static double factor_a_sample(double time_constant) {
    return time_constant > 0 ? exp(-1 / (time_constant * CAROM_SAMPLE_RATE)) : 0;
}

static envelope envelope_of(const strike *hit, double frequency, double gain, double decay) {
    return (envelope){.level = hit->gain * gain * pow(frequency, -hit->tilt),
                      .fall = factor_a_sample(decay),
                      .shortfall = 1,
                      .rise = factor_a_sample(hit->attack),
                      .length =
                          (int)carom_min(decays_heard * decay * CAROM_SAMPLE_RATE, hit->room)};
}

static double envelope_next(envelope *e) {
    e->level *= e->fall;
    e->shortfall = e->shortfall > 1e-9 ? e->shortfall * e->rise : 0; // subnormals are slow
    return e->level * (1 - e->shortfall);
}

// Each of these adds to the strike's samples, and returns how many it touched.

static int add_partial(const strike *hit, const carom_partial *partial) {
    const double frequency = partial->frequency * hit->pitch;
    if (partial->gain == 0 || frequency > highest) {
        return 0;
    }
    envelope level = envelope_of(hit, partial->frequency, partial->gain, partial->decay);
    const double turn = 2 * CAROM_PI * frequency / CAROM_SAMPLE_RATE;
    double phase = 0;
    double bend = partial->bend;
    for (int i = 0; i < level.length; i++) {
        hit->samples[i] += (float)(envelope_next(&level) * sin(phase));
        phase += turn * (1 + bend);
        bend *= level.fall;
    }
    return level.length;
}

static int add_noise(const strike *hit, const carom_noise *noise, carom_random *random) {
    const double frequency = noise->frequency * hit->pitch;
    if (noise->gain == 0 || frequency > highest) {
        return 0;
    }
    envelope level = envelope_of(hit, noise->frequency, noise->gain, noise->decay);
    // A two-pole band-pass, scaled so that the noise has the power of a sine of equal gain.
    const double turn = 2 * CAROM_PI * frequency / CAROM_SAMPLE_RATE;
    const double damping = sin(turn) * sinh(log(2) / 2 * noise->width);
    const double feedback = 2 * cos(turn);
    const double drive = sqrt(1.5 * damping * (1 + damping));
    double in[2] = {0};
    double out[2] = {0};
    for (int i = 0; i < level.length; i++) {
        const double white = carom_random_range(random, -drive, drive);
        const double band =
            (white - in[1] + feedback * out[0] - (1 - damping) * out[1]) / (1 + damping);
        in[1] = in[0];
        in[0] = white;
        out[1] = out[0];
        out[0] = band;
        hit->samples[i] += (float)(envelope_next(&level) * band);
    }
    return level.length;
}

static int add_strike(const strike *hit, const carom_sound *sound, carom_random *random) {
    int length = 0;
    for (int i = 0; i < CAROM_MAX_PARTIALS; i++) {
        length = (int)carom_max(length, add_partial(hit, &sound->partials[i]));
    }
    for (int i = 0; i < CAROM_MAX_NOISES; i++) {
        length = (int)carom_max(length, add_noise(hit, &sound->noises[i], random));
    }
    return length;
}

static void set_peak(float *samples, int count, double wanted) {
    double peak = 0;
    for (int i = 0; i < count; i++) {
        peak = carom_max(peak, fabsf(samples[i]));
    }
    for (int i = 0; i < count && peak > 0; i++) {
        samples[i] = (float)(samples[i] * wanted / peak);
    }
}

int carom_synth_render(const carom_sound *sound, double speed, carom_random *random,
                       float samples[CAROM_MAX_SAMPLES]) {
    const double scatter = carom_random_range(random, 0, most_scatter);
    const double pitch = 1 + carom_random_range(random, -sound->detune, sound->detune);
    // A slower impact stays in contact for longer, and so wakes less of the high modes.
    const double tilt = softest_tilt * (1 - sqrt(force_of(sound, speed)));
    carom_echo strikes[1 + CAROM_MAX_ECHOES] = {{.gain = 1, .pitch = 1}};
    memcpy(&strikes[1], sound->echoes, sizeof sound->echoes);

    memset(samples, 0, CAROM_MAX_SAMPLES * sizeof *samples);
    int count = 0;
    for (int i = 0; i <= CAROM_MAX_ECHOES; i++) {
        if (strikes[i].gain > 0) {
            const int start = (int)((scatter + strikes[i].delay) * CAROM_SAMPLE_RATE);
            const strike hit = {.samples = samples + start,
                                .room = CAROM_MAX_SAMPLES - start,
                                .gain = strikes[i].gain,
                                .pitch = pitch * strikes[i].pitch,
                                .tilt = tilt,
                                .attack = sound->attack};
            count = (int)carom_max(count, start + add_strike(&hit, sound, random));
        }
    }
    set_peak(samples, count, carom_synth_loudness(sound, speed));
    return count;
}
