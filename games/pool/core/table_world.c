#include "pool/core/table_world.h"

#include "pool/core/rail_tops.h"

#include <stddef.h>

static carom_status add_cushions(carom_world *world, const pool_table *table, pool_laws laws) {
    carom_wall_def wall = carom_wall_default();
    if (laws == POOL_LAWS_REAL) {
        wall.material = table->cushions.material;
        wall.nose = table->cushions.nose;
        wall.contact_height = table->cushions.nose_height / table->balls.radius - 1;
    }
    if (table->has_air) {
        wall.height = table->cushions.nose_height;
        wall.hop = table->air.cushion_hop;
    }
    carom_status status = CAROM_OK;
    pool_cushion cushions[POOL_MAX_CUSHIONS];
    const int count = pool_cushion_count(table);
    for (int cushion = 0; cushion < count; cushion++) {
        cushions[cushion] = pool_cushion_of(table, cushion);
    }
    // Most balls meet a nose, and then need not be solved against what lies beyond it.
    static const int from_nose[POOL_MAX_CUSHION_PIECES] = {0, -1, 1, -2, 2};
    const int pieces = pool_cushion_of(table, 0).piece_count;
    for (int piece = 0; piece < pieces; piece++) {
        for (wall.tag = 0; wall.tag < count && status == CAROM_OK; wall.tag++) {
            wall.outline = cushions[wall.tag].pieces[pieces / 2 + from_nose[piece]];
            status = carom_wall_add(world, &wall, NULL);
        }
    }
    return status;
}

static carom_status add_pockets(carom_world *world, const pool_table *table) {
    carom_sensor_def pocket = carom_sensor_default();
    pocket.captures = true;
    pocket.height = table->has_air ? table->cushions.rail_height : 0;
    carom_status status = CAROM_OK;
    for (; pocket.tag < pool_pocket_count(table) && status == CAROM_OK; pocket.tag++) {
        pocket.outline = pool_pocket_hole(table, (pool_pocket)pocket.tag);
        status = carom_sensor_add(world, &pocket, NULL);
    }
    return status;
}

// They bounce a ball as the slate does.
static carom_status add_rail_tops(carom_world *world, const pool_table *table,
                                  const pool_rail_tops *tops) {
    carom_ledge_def ledge = {.material = {.restitution = table->air.slate_restitution,
                                          .friction = table->cloth.sliding}};
    carom_status status = CAROM_OK;
    for (int index = 0; index < tops->count && status == CAROM_OK; index++) {
        for (int corner = 0; corner < 3; corner++) {
            ledge.corners[corner] = tops->triangles[index][corner];
        }
        status = carom_ledge_add(world, &ledge);
    }
    return status;
}

carom_status pool_table_world_create(const pool_physics *physics, int max_balls,
                                     carom_world **world) {
    const pool_table *table = &physics->table;
    carom_world_def def = carom_world_default();
    def.max_bodies = max_balls;
    def.max_fixtures = POOL_MAX_CUSHIONS * POOL_MAX_CUSHION_PIECES + POOL_MAX_POCKETS;
    def.surface = CAROM_SURFACE_CLOTH;
    def.cloth_friction = table->cloth.sliding;
    def.rolling_resistance = table->cloth.rolling / physics->cloth_speed;
    def.rolling_drag = table->cloth.drag / physics->cloth_speed;
    def.spin_decay = table->cloth.spin_decay;
    def.spin_relief = table->cloth.spin_relief;
    def.min_separation = 1e-3;
    def.balls_only = true;
    pool_rail_tops tops;
    tops.count = 0;
    if (table->has_air) {
        pool_rail_tops_of(table, &tops);
        const carom_vec2 edge = pool_outer_corner(table);
        def.air = (carom_air_def){.enabled = true,
                                  .max_ledges = tops.count,
                                  .slate_restitution = table->air.slate_restitution,
                                  .least_hop = table->air.least_hop,
                                  .bounds = {carom_scale(edge, -1), edge}};
    }
    carom_status status = carom_world_create(&def, world);
    status = status == CAROM_OK ? add_cushions(*world, table, physics->laws) : status;
    status = status == CAROM_OK ? add_pockets(*world, table) : status;
    return status == CAROM_OK ? add_rail_tops(*world, table, &tops) : status;
}
