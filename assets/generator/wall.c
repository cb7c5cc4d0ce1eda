// A club's wall: panelling, striped paper, two sconces, a rack of cues and a pair of pictures. It
// is a little soft, as if out of focus. Lengths are metres; y is the height above the floor.
#include "pictures.h"

#define WIDTH 5.0F
#define HEIGHT 2.5F
#define BLUR 0.008F
#define DADO 0.64F
#define SCONCE_HEIGHT 1.1F

static vec3s over(vec3s under, uint32_t colour, float distance) {
    return glms_vec3_lerp(under, paint_colour(colour), paint_inside(distance, BLUR));
}

static vec3s shadowed(vec3s under, float distance, float blur) {
    return glms_vec3_scale(under, 1 - 0.6F * paint_inside(distance, blur));
}

static vec3s panelling(float x, float y) {
    const float panel_width = WIDTH / 8;
    const float across = remainderf(x, panel_width);
    const float panel = paint_box(across, y - 0.36F, 0.24F, 0.17F);
    const float lower = paint_box(across, y - 0.346F, 0.24F, 0.17F);
    float tone = 0.85F + 0.3F * paint_noise(x / WIDTH, y / HEIGHT, 160, 4);
    tone *= 1 - 0.45F * paint_inside(fabsf(panel) - 0.008F, BLUR);
    tone *= 1 + 0.3F * paint_inside(fabsf(lower + 0.035F) - 0.004F, BLUR);
    tone *= 1 - 0.4F * paint_inside(y - 0.12F, BLUR);
    return glms_vec3_scale(paint_colour(0x3c2a20), tone);
}

static vec3s bare_wall(float x, float y) {
    const float stripe = paint_inside(fabsf(remainderf(x, WIDTH / 40)) - 0.03F, BLUR);
    const vec3s paper = glms_vec3_lerp(paint_colour(0x30444a), paint_colour(0x354a4f), stripe);
    vec3s colour = glms_vec3_lerp(paper, panelling(x, y), paint_inside(y - DADO, BLUR));
    colour = shadowed(colour, fabsf(y - DADO + 0.035F) - 0.015F, 0.02F);
    colour = over(colour, 0x463024, fabsf(y - DADO) - 0.025F);
    return over(colour, 0x74563c, fabsf(y - DADO - 0.02F) - 0.004F);
}

static vec3s with_cue_rack(vec3s colour, float x, float y) {
    const float spacing = 0.11F;
    const float board = paint_box(x, y - 1.15F, 0.42F, 0.78F);
    colour = shadowed(colour, board - 0.01F, 0.04F);
    colour = over(colour, 0x6a3e24, board);
    colour = over(colour, 0x1c2428, board + 0.04F);
    const float across = remainderf(x + spacing / 2, spacing);
    const float radius = glm_lerp(0.016F, 0.006F, (y - 0.45F) / 1.4F);
    const float cue = fmaxf(fabsf(across) - radius, paint_box(x, y - 1.15F, 3 * spacing, 0.69F));
    static const uint32_t butts[] = {0x9a4424, 0x44546c, 0xb07c44};
    const int slot = (int)floorf(fabsf(x / spacing + 9));
    colour = over(colour, y < 1.08F ? butts[slot % 3] : 0xf0cc94, cue);
    colour = over(colour, 0xfff0d0, fmaxf(cue, fabsf(y - 1.08F) - 0.008F));
    colour = over(colour, 0x80502e, paint_box(x, y - 1.6F, 0.39F, 0.018F));
    return over(colour, 0x80502e, paint_box(x, y - 0.46F, 0.39F, 0.035F));
}

// Hills at dusk, in a gilt frame. along says which stretch of them.
static vec3s with_picture(vec3s colour, float x, float y, float along) {
    static const uint32_t hills[] = {0xa07c64, 0x60605c, 0x344448};
    const float frame = paint_box(x, y, 0.3F, 0.23F);
    vec3s view = glms_vec3_lerpc(paint_colour(0xf0b878), paint_colour(0x6c8890), 0.1F + 5 * y);
    for (int i = 0; i < 3; i++) {
        const float ridge = 0.1F * paint_noise(x / 2 + along, 0, 9 + 4 * i, 1);
        view = over(view, hills[i], y + 0.05F * (float)(i + 1) - ridge);
    }
    colour = shadowed(colour, paint_box(x, y + 0.02F, 0.3F, 0.23F), 0.03F);
    colour = over(colour, 0xb08c48, frame);
    colour = over(colour, 0x282018, frame + 0.022F);
    return glms_vec3_lerp(colour, view, paint_inside(frame + 0.045F, BLUR));
}

// The light of a sconce at the origin, which shines up and down out of its shade.
static float sconce_light(float x, float y) {
    const float square = x * x + y * y;
    const float beam = glm_smoothstep(0.45F, 0.85F, fabsf(y) / sqrtf(square + 1e-4F));
    return (0.55F + 0.75F * beam) / (1 + 5 * square);
}

static vec3s with_sconce(vec3s colour, float x, float y) {
    const float glow = 0.3F / (1 + 70 * (x * x + y * y));
    colour = glms_vec3_add(colour, glms_vec3_scale(paint_colour(0xffb060), glow));
    colour = over(colour, 0x7c5424, paint_box(x, y + 0.13F, 0.008F, 0.06F));
    colour = over(colour, 0x96682c, hypotf(x, y + 0.19F) - 0.028F);
    const vec3s shade =
        glms_vec3_lerpc(paint_colour(0xfff0c8), paint_colour(0xe8a050), 110 * (x * x + y * y / 2));
    return glms_vec3_lerp(colour, shade,
                          paint_inside(paint_box(x, y, 0.075F - 0.28F * y, 0.075F), BLUR));
}

vec4s wall_at(float u, float v) {
    const float x = remainderf(u * WIDTH, WIDTH);
    const float y = (1 - v) * HEIGHT;
    const float from_rack = remainderf(x + WIDTH / 2, WIDTH);
    const float from_sconce = fabsf(x) - WIDTH / 4;
    vec3s colour = with_cue_rack(bare_wall(x, y), from_rack, y + 0.16F);
    colour = with_picture(colour, fabsf(x) - 0.37F, y - 1.06F, x > 0 ? 0.2F : 0.7F);

    const float lit = sconce_light(from_sconce, y - SCONCE_HEIGHT);
    const float ambient = 0.46F * glm_smoothstep(-0.6F, 0.6F, y);
    const vec3s light =
        glms_vec3_adds(glms_vec3_scale(paint_colour(0xffc484), 1.25F * lit), ambient);
    colour = with_sconce(glms_vec3_mul(colour, light), from_sconce, y - SCONCE_HEIGHT);
    // It fades into the dark that the scene is cleared to.
    return glms_vec4(glms_vec3_lerp(colour, paint_colour(0x08090a), glm_smoothstep(1.7F, 2.45F, y)),
                     1);
}
