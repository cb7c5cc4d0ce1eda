#include "pool/api/table.h"

#include "pool/api/errors.h"
#include "pool/files/table_file.h"
#include "pool/rules/names.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static_assert((int)CAROM_POOL_MAX_CUSHIONS == POOL_MAX_CUSHIONS &&
                  (int)CAROM_POOL_MAX_PIECES == POOL_MAX_CUSHION_PIECES &&
                  (int)CAROM_POOL_MAX_POCKETS == POOL_MAX_POCKETS,
              "the geometry holds any table");

const char *carom_pool_table_name(int index) {
    for (int table = 0; pool_tables[table] != NULL; table++) {
        if (table == index) {
            return pool_tables[table]->name;
        }
    }
    return NULL;
}

const char *carom_pool_pocket_name(int index) {
    return index >= 0 && index < POOL_MAX_POCKETS ? pool_pocket_name((pool_pocket)index) : NULL;
}

carom_pool_table_def carom_pool_table_default(void) {
    return (carom_pool_table_def){pool_table_9ft.name, pool_laws_names[POOL_LAWS_REAL], 1};
}

carom_status pool_api_table_create(const pool_physics *physics, carom_pool_table **table) {
    *table = calloc(1, sizeof **table);
    if (*table == NULL) {
        return pool_api_out_of_memory();
    }
    (*table)->physics = *physics;
    pool_write_table_file(&(*table)->file, &physics->table);
    carom_write_bytes(&(*table)->file, "", 1);
    if ((*table)->file.fault != NULL) {
        carom_pool_table_destroy(*table);
        *table = NULL;
        return pool_api_out_of_memory();
    }
    return CAROM_OK;
}

static bool read_source(const char *source, pool_table *table) {
    if (source[strspn(source, " \t\r\n")] != '{') {
        // To pool_load_table, "-" is standard input.
        return pool_load_table(strcmp(source, "-") == 0 ? "./-" : source, table, pool_api_error());
    }
    carom_json_reader *reader =
        carom_json_open_text(source, strlen(source), "table", pool_api_error());
    carom_json object;
    bool good = reader != NULL && carom_json_expect_next(reader, &object);
    if (good) {
        *table = pool_read_table(object);
        good = carom_json_expect_end(reader);
    }
    carom_json_close(reader);
    return good;
}

carom_status carom_pool_table_create(const carom_pool_table_def *def, carom_pool_table **table) {
    *table = NULL;
    int laws;
    pool_physics physics = {.cloth_speed = def->cloth_speed};
    if (!pool_api_find_name("laws", def->laws, pool_laws_names, POOL_LAWS_COUNT, &laws) ||
        !pool_api_check_real("cloth_speed", def->cloth_speed, POOL_MIN_CLOTH_SPEED,
                             POOL_MAX_CLOTH_SPEED) ||
        !read_source(def->source, &physics.table)) {
        return CAROM_ERROR_VALUE;
    }
    physics.laws = (pool_laws)laws;
    return pool_api_table_create(&physics, table);
}

void carom_pool_table_destroy(carom_pool_table *table) {
    if (table != NULL) {
        carom_writer_free(&table->file);
        free(table);
    }
}

carom_pool_table_def carom_pool_table_definition(const carom_pool_table *table) {
    return (carom_pool_table_def){table->file.bytes, pool_laws_names[table->physics.laws],
                                  table->physics.cloth_speed};
}

void carom_pool_table_geometry(const carom_pool_table *table, carom_pool_geometry *geometry) {
    const pool_table *own = &table->physics.table;
    *geometry = (carom_pool_geometry){.length = 2 * own->half_length,
                                      .width = 2 * own->half_width,
                                      .ball_radius = own->balls.radius,
                                      .ball_count = own->balls.count,
                                      .cushion_count = pool_cushion_count(own),
                                      .pocket_count = pool_pocket_count(own)};
    for (int index = 0; index < geometry->cushion_count; index++) {
        const pool_cushion cushion = pool_cushion_of(own, index);
        geometry->piece_count = cushion.piece_count;
        memcpy(geometry->cushions[index], cushion.pieces, sizeof cushion.pieces);
    }
    for (int pocket = 0; pocket < geometry->pocket_count; pocket++) {
        geometry->pockets[pocket] = pool_pocket_hole(own, (pool_pocket)pocket);
    }
}
