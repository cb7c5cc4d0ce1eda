#include <carom/particles.h>

static const double CONE = 30 * CAROM_DEGREE;

static carom_particle particle_of(const carom_burst *burst, carom_random *random, double now) {
    const bool is_aimed = carom_length(burst->direction) > 0;
    const double middle = is_aimed ? carom_atan2(burst->direction.y, burst->direction.x) : 0;
    const double angle = middle + (is_aimed ? CONE : CAROM_PI) * carom_random_range(random, -1, 1);
    const double speed = burst->speed * carom_random_range(random, 0.3, 1);
    const double life = burst->life * carom_random_range(random, 0.5, 1);
    const double radius = burst->radius * carom_random_range(random, 0.5, 1);
    const double shade = carom_random_range(random, -0.15, 0.35);
    const carom_vec2 velocity = carom_scale(carom_heading(angle), speed);
    return (carom_particle){.start = burst->at,
                            .velocity = velocity,
                            .acceleration = carom_length(burst->gravity) > 0
                                                ? burst->gravity
                                                : carom_scale(velocity, -1 / life),
                            .born = now,
                            .life = life,
                            .radius = radius,
                            .color = carom_shade(burst->color, shade)};
}

void carom_particles_add(carom_particles *particles, carom_burst burst) {
    for (int i = 0; i < burst.count && i < CAROM_MAX_PARTICLES && burst.life > 0; i++) {
        const carom_particle added = particle_of(&burst, &particles->random, particles->time);
        particles->items[particles->next] = added;
        particles->next = (particles->next + 1) % CAROM_MAX_PARTICLES;
        particles->last_end = carom_max(particles->last_end, added.born + added.life);
    }
}

void carom_particles_advance(carom_particles *particles, double elapsed) {
    particles->time += elapsed;
}

bool carom_particles_alive(const carom_particles *particles) {
    return particles->time < particles->last_end;
}

void carom_draw_particles(carom_canvas *canvas, const carom_particles *particles,
                          const carom_camera *camera) {
    carom_canvas_camera(canvas, camera);
    for (int i = 0; i < CAROM_MAX_PARTICLES && carom_particles_alive(particles); i++) {
        const carom_particle *particle = &particles->items[i];
        const double age = particles->time - particle->born;
        if (age < particle->life) {
            const double left = 1 - age / particle->life;
            const carom_vec2 mean_velocity =
                carom_mul_add(particle->velocity, age / 2, particle->acceleration);
            carom_draw_disc(canvas, carom_mul_add(particle->start, age, mean_velocity),
                            particle->radius * (0.4 + 0.6 * left),
                            carom_fill(carom_fade(particle->color, carom_min(2 * left, 1))));
        }
    }
    carom_canvas_camera(canvas, NULL);
}
