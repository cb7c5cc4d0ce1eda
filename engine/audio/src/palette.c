// The stock sounds. A partial is {Hz, gain, decay, bend}, a noise {Hz, octaves, gain, decay} and an
// echo {delay, gain, pitch}. A faint, slow second noise stands in for the room.
#include <carom/audio.h>

// The shaft's wooden modes, under the leather's short pat.
const carom_sound carom_sound_tap = {
    .level = 0.7F,
    .full_speed = 8,
    .attack = 0.0003F,
    .detune = 0.03F,
    .partials = {{310, 0.3F, 0.012F, 0},
                 {640, 0.7F, 0.009F, 0},
                 {1080, 1, 0.007F, 0},
                 {1690, 0.7F, 0.005F, 0},
                 {2480, 0.4F, 0.003F, 0}},
    .noises = {{1900, 2, 0.7F, 0.002F}, {1100, 1.5F, 0.04F, 0.035F}}};

// Resin balls hardly ring: the sound is the contact itself, a fifth of a millisecond long.
const carom_sound carom_sound_click = {
    .level = 0.9F,
    .full_speed = 6,
    .detune = 0.04F,
    .partials = {{1480, 0.15F, 0.003F, 0},
                 {2540, 0.7F, 0.0035F, 0},
                 {3170, 1, 0.004F, 0},
                 {4060, 0.7F, 0.003F, 0},
                 {5350, 0.45F, 0.002F, 0},
                 {7400, 0.25F, 0.0012F, 0}},
    .noises = {{3800, 1.5F, 0.9F, 0.001F}, {3000, 1, 0.045F, 0.035F}}};

const carom_sound carom_sound_thud = {
    .level = 0.55F,
    .full_speed = 5,
    .attack = 0.0012F,
    .detune = 0.06F,
    .partials = {{118, 0.7F, 0.028F, 0.2F},
                 {196, 1, 0.02F, 0.15F},
                 {325, 0.8F, 0.014F, 0},
                 {510, 0.5F, 0.009F, 0}},
    .noises = {{620, 2, 0.55F, 0.007F}, {260, 1.5F, 0.08F, 0.04F}}};

// The liner, then the fall, then ever quicker bounces over a low roll.
const carom_sound carom_sound_drop = {
    .level = 0.6F,
    .full_speed = 2,
    .attack = 0.0005F,
    .detune = 0.07F,
    .partials = {{165, 0.6F, 0.028F, 0.15F},
                 {290, 1, 0.018F, 0},
                 {540, 0.9F, 0.012F, 0},
                 {930, 0.7F, 0.007F, 0},
                 {1720, 0.45F, 0.004F, 0}},
    .noises = {{1500, 2, 0.6F, 0.003F}, {240, 1.2F, 0.09F, 0.09F}},
    .echoes = {{0.045F, 0.45F, 1.2F},
               {0.15F, 1.1F, 0.8F},
               {0.255F, 0.5F, 0.9F},
               {0.325F, 0.3F, 1.05F},
               {0.372F, 0.17F, 0.95F},
               {0.404F, 0.09F, 1.1F}}};

const carom_sound carom_sound_bop = {
    .level = 0.65F,
    .full_speed = 10,
    .attack = 0.002F,
    .detune = 0.08F,
    .partials = {{235, 1, 0.045F, 0.7F}, {470, 0.4F, 0.025F, 0.7F}, {790, 0.2F, 0.012F, 0.5F}},
    .noises = {{1200, 1.5F, 0.2F, 0.005F}}};

const carom_sound carom_sound_rustle = {
    .level = 0.4F,
    .full_speed = 10,
    .attack = 0.005F,
    .detune = 0.08F,
    .partials = {{150, 0.8F, 0.04F, 0.25F}, {305, 0.4F, 0.03F, 0.25F}},
    .noises = {{2600, 1.8F, 0.6F, 0.025F}, {800, 1.5F, 0.5F, 0.035F}},
    .echoes = {{0.06F, 0.35F, 0.9F}, {0.125F, 0.15F, 1.1F}}};

const carom_sound carom_sound_knock = {
    .level = 0.5F,
    .full_speed = 10,
    .attack = 0.0005F,
    .detune = 0.05F,
    .partials = {{220, 0.7F, 0.028F, 0},
                 {415, 1, 0.02F, 0},
                 {730, 0.6F, 0.012F, 0},
                 {1210, 0.4F, 0.007F, 0}},
    .noises = {{1500, 2, 0.4F, 0.003F}, {600, 1.5F, 0.05F, 0.04F}}};

const carom_sound carom_sound_thump = {
    .level = 0.7F,
    .full_speed = 10,
    .attack = 0.002F,
    .detune = 0.05F,
    .partials = {{85, 1, 0.055F, 0.8F}, {175, 0.6F, 0.03F, 0.5F}, {340, 0.35F, 0.015F, 0.3F}},
    .noises = {{520, 2, 0.45F, 0.016F}, {2200, 2, 0.08F, 0.025F}}};

const carom_sound carom_sound_clack = {
    .level = 0.8F,
    .full_speed = 6,
    .attack = 0.0001F,
    .detune = 0.05F,
    .partials = {{520, 0.3F, 0.012F, 0},
                 {1130, 0.8F, 0.011F, 0},
                 {1790, 1, 0.009F, 0},
                 {2710, 0.7F, 0.006F, 0},
                 {4150, 0.4F, 0.004F, 0}},
    .noises = {{2800, 2, 0.8F, 0.002F}, {1700, 1.5F, 0.06F, 0.045F}}};

// A bubble that rises in pitch, in a wash of spray.
const carom_sound carom_sound_splash = {.level = 0.6F,
                                        .full_speed = 2,
                                        .attack = 0.008F,
                                        .detune = 0.1F,
                                        .partials = {{620, 0.8F, 0.05F, -0.45F}},
                                        .noises = {{1400, 3, 1, 0.12F}},
                                        .echoes = {{0.12F, 0.4F, 1.4F}}};

// G5 and the C above it.
const carom_sound carom_sound_chime = {
    .level = 0.4F,
    .full_speed = 1,
    .attack = 0.002F,
    .partials = {{784, 1, 0.17F, 0}, {1568, 0.25F, 0.1F, 0}, {3140, 0.1F, 0.04F, 0}},
    .echoes = {{0.1F, 1.1F, 4.0F / 3}}};

// C major, upwards, ending on the chord.
const carom_sound carom_sound_fanfare = {
    .level = 0.5F,
    .full_speed = 1,
    .attack = 0.003F,
    .partials = {{523, 1, 0.2F, 0}, {1046, 0.35F, 0.14F, 0}, {1570, 0.15F, 0.08F, 0}},
    .echoes = {{0.12F, 1, 1.25F},
               {0.24F, 1, 1.5F},
               {0.42F, 1.1F, 2},
               {0.42F, 0.5F, 1.25F},
               {0.42F, 0.5F, 0.5F}}};

// A falling minor third.
const carom_sound carom_sound_fault = {
    .level = 0.35F,
    .full_speed = 1,
    .attack = 0.006F,
    .partials = {{294, 1, 0.09F, 0}, {588, 0.3F, 0.06F, 0}, {882, 0.25F, 0.05F, 0}},
    .echoes = {{0.14F, 1.1F, 5.0F / 6}}};
