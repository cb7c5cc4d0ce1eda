// Sparks, splashes and confetti. They are only for show, and meet nothing.
//
// The host keeps one set for a game, and moves it: see carom_app_particles.
#ifndef CAROM_PARTICLES_H
#define CAROM_PARTICLES_H

#include <carom/canvas.h>
#include <carom/random.h>

#ifdef __cplusplus
extern "C" {
#endif

// Particles that leave one point at once. Each gets a share of the speed, size and life.
typedef struct carom_burst {
    carom_vec2 at;        // m
    int count;            // of particles
    double speed;         // m/s, of the fastest
    double radius;        // m, of the largest
    double life;          // s, of the last to fade
    carom_color color;    // each is a little lighter or darker
    carom_vec2 direction; // they leave within 30 degrees of it, or every way if it is zero
    carom_vec2 gravity;   // m/s^2. Without any, they slow to a stop.
} carom_burst;

typedef struct carom_particle {
    carom_vec2 start, velocity, acceleration; // m, m/s, m/s^2
    double born, life;                        // s
    double radius;                            // m
    carom_color color;
} carom_particle;

#define CAROM_MAX_PARTICLES 1024

// All zero is empty. When it is full, new particles replace the oldest.
typedef struct carom_particles {
    double time, last_end; // s
    int next;              // the index that is used next
    carom_random random;
    carom_particle items[CAROM_MAX_PARTICLES];
} carom_particles;

// Starts a burst now.
void carom_particles_add(carom_particles *particles, carom_burst burst);
// Moves them on by a time in s.
void carom_particles_advance(carom_particles *particles, double elapsed);
// Whether any has yet to fade.
bool carom_particles_alive(const carom_particles *particles);
// Through a camera, which it then ends.
void carom_draw_particles(carom_canvas *canvas, const carom_particles *particles,
                          const carom_camera *camera);

#ifdef __cplusplus
}
#endif

#endif
