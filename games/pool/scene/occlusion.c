#include "pool/scene/occlusion.h"

#include "pool/scene/rail.h"
#include "pool/scene/render_context.h"

#include <glad/gl.h>

#define FAR 100.0F // m: beyond any table

// The tangent to a long cushion's jaw, in the direction of a point from its centre. It is (a, b,
// c), where a x + b y + c is the distance into the cushion, from an origin at the noses' corner.
static vec3s tangent(const pool_table *table, const pool_jaw *jaw, carom_vec2 towards) {
    const carom_vec2 inwards = carom_unit(carom_sub(jaw->circle.centre, towards));
    const carom_vec2 centre =
        carom_sub(jaw->circle.centre, carom_v2(table->half_length, table->half_width));
    return pool_lifted(inwards, jaw->circle.radius - carom_dot(inwards, centre));
}

// The liner passes through the cushion's tip.
static pool_pocket_shape shape_of(const pool_table *table, const pool_jaw *jaw, carom_vec2 tip,
                                  carom_outline hole) {
    const carom_vec2 middle = carom_scale(carom_add(jaw->from, jaw->to), 0.5);
    return (pool_pocket_shape){
        {tangent(table, jaw, jaw->from), tangent(table, jaw, middle)},
        glms_vec4(pool_lifted(hole.centre, hole.radius), (float)carom_distance(hole.centre, tip))};
}

pool_occluders pool_occluders_of(const pool_table *table) {
    if (!table->has_pockets) {
        const pool_pocket_shape none = {{{{0, 0, FAR}}, {{0, 0, FAR}}}, {{FAR, FAR, 0, 0}}};
        return (pool_occluders){none, none, 0};
    }
    // It runs from the corner to the side pocket, where x and y are positive.
    const pool_rail rail = pool_rail_of(table, 1);
    return (pool_occluders){
        shape_of(table, &rail.first_jaw, rail.start, pool_rail_of(table, 0).hole),
        shape_of(table, &rail.last_jaw, rail.end, rail.hole), (float)table->half_length / 2};
}

void pool_set_nearest_pocket(unsigned program, const pool_occluders *occluders, vec3s point) {
    const pool_pocket_shape *shape =
        fabsf(point.x) < occluders->side_reach ? &occluders->side : &occluders->corner;
    pool_set_vectors(program, "u_edges", shape->edges, 2);
    glUniform4fv(glGetUniformLocation(program, "u_hole"), 1, shape->hole.raw);
}

void pool_set_table_shape(unsigned program, const pool_table *table) {
    const pool_cushions_def *cushions = &table->cushions;
    glUseProgram(program);
    pool_set_vector(program, "u_nose",
                    pool_v3(table->half_length, table->half_width, cushions->nose_height));
    pool_set_vector(program, "u_wood",
                    pool_v3(table->half_length + cushions->width,
                            table->half_width + cushions->width, pool_rail_height(table)));
    pool_set_float(program, "u_radius", table->balls.radius);
}
