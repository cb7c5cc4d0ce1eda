#include "pool/scene/cutout.h"

#include "pool/scene/model.h"

// The plane through the eye and one side of a level rectangle: along x for 0 and 1, and along y
// for 2 and 3. It is positive towards the middle.
static vec4s side_plane(vec4s eye, pool_rectangle cover, int side) {
    const int axis = side < 2 ? 1 : 0;
    const double sign = side % 2 ? 1 : -1;
    const double half = axis == 0 ? cover.half_size.x : cover.half_size.y;
    vec4s plane = {{0, 0, (float)(sign * eye.raw[axis] - half * eye.w),
                    (float)(half * eye.z - sign * eye.raw[axis] * cover.z)}};
    plane.raw[axis] = (float)(sign * (eye.w * cover.z - eye.z));
    return glms_vec4_divs(plane, glms_vec3_norm(glms_vec3(plane)));
}

static pool_vertex between(const pool_vertex *from, const pool_vertex *to, float share) {
    pool_vertex vertex = *from;
    vertex.position = glms_vec3_lerp(from->position, to->position, share);
    vertex.uv = glms_vec2_lerp(from->uv, to->uv, share);
    vertex.shade = glm_lerp(from->shade, to->shade, share);
    return vertex;
}

static void add_corner(pool_polygon *polygon, pool_vertex corner) {
    if (polygon->count < POOL_MAX_PIECE_CORNERS) { // only rounding could make more
        polygon->corners[polygon->count++] = corner;
    }
}

static pool_polygon positive_part(const pool_polygon *whole, vec4s plane) {
    pool_polygon part = {.count = 0};
    for (int i = 0; i < whole->count; i++) {
        const pool_vertex *from = &whole->corners[i], *to = &whole->corners[(i + 1) % whole->count];
        const float before = glms_vec4_dot(plane, glms_vec4(from->position, 1));
        const float after = glms_vec4_dot(plane, glms_vec4(to->position, 1));
        // Each crossing is found from its positive end, so that neighbours agree on it.
        if (before > 0) {
            add_corner(&part, *from);
            if (after <= 0) {
                add_corner(&part, between(from, to, before / (before - after)));
            }
        } else if (after > 0) {
            add_corner(&part, between(to, from, after / (after - before)));
        }
    }
    return part;
}

void pool_cut_out_table(const pool_view *view, const pool_polygon *quad,
                        pool_polygon pieces[POOL_CUTOUT_PIECES]) {
    const vec4s overlap = {{0, 0, 0, 0.002F}}; // m
    const pool_rectangle cover = pool_table_cover(view->table);
    const vec4s eye = pool_view_eye(view);
    pool_polygon rest = *quad;
    for (int side = 0; side < POOL_CUTOUT_PIECES; side++) {
        const vec4s plane = side_plane(eye, cover, side);
        pieces[side] = positive_part(&rest, glms_vec4_negate(plane));
        rest = positive_part(&rest, glms_vec4_add(plane, overlap));
    }
}
