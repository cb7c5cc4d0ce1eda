// Both ways to integrate a cluster, against each other and against far shorter steps.
#include "stage.h"

#include <carom/random.h>

enum { BALLS = 16, RACKS = 21 };
static const double radius = 0.028575;
static const double stiffness = 1e9;

typedef struct rack {
    carom_vec2 positions[BALLS], velocities[BALLS];
    double masses[BALLS];
    double restitution;
} rack;

// Ball 0 touches the apex, and the others stand up to a gap apart.
static rack make_rack(carom_random *random, double gap, double restitution) {
    rack r = {.restitution = restitution};
    const double pitch = 2 * radius + gap / 2;
    for (int row = 0, i = 1; row < 5; row++) {
        for (int place = 0; place <= row; place++, i++) {
            const carom_vec2 heading = carom_heading(carom_random_range(random, 0, 2 * CAROM_PI));
            r.positions[i] = carom_mul_add(
                carom_v2(row * pitch * sqrt(0.75), (place - row / 2.0) * pitch), gap / 4, heading);
        }
    }
    const carom_vec2 line = carom_heading(carom_random_range(random, -0.4, 0.4));
    r.positions[0] = carom_mul_add(r.positions[1], -2 * radius, line);
    r.velocities[0] = carom_scale(line, carom_random_range(random, 5, 12));
    for (int i = 0; i < BALLS; i++) {
        r.masses[i] = 0.17;
    }
    return r;
}

static rack after_first_impact(rack r, bool balls_only) {
    carom_world_def def = carom_world_default();
    def.balls_only = balls_only;
    carom_world *world = stage_world(&def);
    carom_body_id ids[BALLS];
    for (int i = 0; i < BALLS; i++) {
        carom_ball_def ball = stage_ball_def(r.positions[i], r.velocities[i]);
        ball.radius = radius;
        ball.mass = r.masses[i];
        ball.material = (carom_material){.restitution = r.restitution, .stiffness = stiffness};
        ids[i] = stage_add(world, &ball);
    }
    stage_next_event(world);
    for (int i = 0; i < BALLS; i++) {
        r.velocities[i] = stage_velocity(world, ids[i]);
    }
    carom_world_destroy(world);
    return r;
}

typedef struct spring {
    int a, b;
    carom_vec2 normal;
    double compression;
} spring;

// With about 250 steps to the quickest impact.
static rack after_short_steps(rack r) {
    spring springs[3 * BALLS];
    spring *end = springs;
    for (int a = 0; a < BALLS; a++) {
        for (int b = a + 1; b < BALLS; b++) {
            const carom_vec2 offset = carom_sub(r.positions[b], r.positions[a]);
            const double distance = carom_length(offset);
            if (distance < 2.01 * radius) {
                *end++ = (spring){a, b, carom_scale(offset, 1 / distance), 2 * radius - distance};
            }
        }
    }
    const double step = 7e-7;
    for (bool presses = true; presses;) {
        presses = false;
        const rack before = r;
        for (spring *s = springs; s < end; s++) {
            const double closing =
                carom_dot(carom_sub(before.velocities[s->a], before.velocities[s->b]), s->normal);
            s->compression += step * closing;
            if (s->compression > 0) {
                presses = true;
                const double impulse = (closing < 0 ? r.restitution * r.restitution : 1) *
                                       stiffness * s->compression * sqrt(s->compression) * step;
                r.velocities[s->a] =
                    carom_mul_add(r.velocities[s->a], -impulse / r.masses[s->a], s->normal);
                r.velocities[s->b] =
                    carom_mul_add(r.velocities[s->b], impulse / r.masses[s->b], s->normal);
            }
        }
    }
    return r;
}

// m/s, over all the balls together.
static double difference(const rack *a, const rack *b) {
    double sum = 0;
    for (int i = 0; i < BALLS; i++) {
        const carom_vec2 apart = carom_sub(a->velocities[i], b->velocities[i]);
        sum += carom_dot(apart, apart);
    }
    return sqrt(sum);
}

static carom_vec2 momentum_of(const rack *r) {
    carom_vec2 sum = {0, 0};
    for (int i = 0; i < BALLS; i++) {
        sum = carom_mul_add(sum, r->masses[i], r->velocities[i]);
    }
    return sum;
}

static double energy_of(const rack *r) {
    double sum = 0;
    for (int i = 0; i < BALLS; i++) {
        sum += r->masses[i] * carom_dot(r->velocities[i], r->velocities[i]) / 2;
    }
    return sum;
}

// A cluster ends when no spring is compressed. Where that is so only for an instant, one
// integration can end there and another go on, so a few racks may differ by more.
static void a_rack_opens_as_it_does_with_far_shorter_steps(void **state) {
    (void)state;
    carom_random random = {1};
    int close[2] = {0, 0};
    int unlike = 0;
    for (int trial = 0; trial < RACKS; trial++) {
        const rack start = make_rack(&random, 1e-4 * (trial % 3), 0.95);
        const rack exact = after_short_steps(start);
        const rack ends[] = {after_first_impact(start, false), after_first_impact(start, true)};
        for (int way = 0; way < 2; way++) {
            close[way] += difference(&ends[way], &exact) < 0.005 * carom_length(*start.velocities);
        }
        unlike += difference(&ends[0], &ends[1]) > 0;
    }
    assert_int_equal(unlike, RACKS);
    assert_in_range(close[0], RACKS - 3, RACKS);
    assert_in_range(close[1], RACKS - 3, RACKS);
}

static void racks_of_any_masses_keep_their_momentum_and_gain_no_energy(void **state) {
    (void)state;
    carom_random random = {2};
    for (int trial = 0; trial < 300; trial++) {
        rack start = make_rack(&random, trial % 2 * 1e-4, trial / 2 % 5 / 4.0);
        for (int i = 0; i < BALLS; i++) {
            start.masses[i] *= carom_exp(trial % 7 * carom_random_range(&random, -1, 1));
        }
        const rack end = after_first_impact(start, true);
        const carom_vec2 momentum = momentum_of(&start);
        assert_vector(momentum_of(&end), momentum.x, momentum.y, 1e-11 * carom_length(momentum));
        const double kept = energy_of(&end) / energy_of(&start);
        assert_true(kept < 1 + 1e-12 && (start.restitution < 1 || kept > 1 - 1e-12));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rack_opens_as_it_does_with_far_shorter_steps),
        cmocka_unit_test(racks_of_any_masses_keep_their_momentum_and_gain_no_energy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
