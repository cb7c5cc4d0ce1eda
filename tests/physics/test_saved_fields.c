// Every member of a world's structs is in a table of save/fields.h, or is named here with the
// reason.
#include "save/fields.h"
#include "support/check.h"

#include <string.h>

// Only gcc can tell members from padding.
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ >= 11

static void clear_fields(const char *name, const saved_field *const *tables, unsigned char *bytes) {
    for (; *tables; tables++) {
        for (const saved_field *f = *tables; f->kind != FIELD_END; f++) {
            const int width = f->kind == FIELD_BOOL                               ? 1
                              : f->kind == FIELD_DOUBLE || f->kind == FIELD_INT64 ? 8
                                                                                  : 4;
            if (f->size % width != 0 || f->offset % width != 0 ||
                memchr(bytes + f->offset, 0, f->size)) {
                fail_msg("%s at offset %d is of another kind, has padding or is listed twice", name,
                         f->offset);
            }
            memset(bytes + f->offset, 0, f->size);
        }
    }
}

static void assert_clear(const char *name, const unsigned char *bytes, size_t size) {
    for (size_t at = 0; at < size; at++) {
        if (bytes[at] != 0) {
            fail_msg("%s has a member at offset %zu that save/fields.h does not list", name, at);
        }
    }
}

#define APART(member) memset(&item.member, 0, sizeof item.member)
#define PLACE(member) offsetof(__typeof__(item), member)
#define FILL_FROM(member) memset((char *)&item + PLACE(member), 0xff, sizeof item - PLACE(member))
#define PADDING_AFTER(member, size)                                                                \
    memset((char *)&item + PLACE(member) + sizeof item.member, 0, size)
#define CHECK(type, others, ...)                                                                   \
    do {                                                                                           \
        type item;                                                                                 \
        memset(&item, 0xff, sizeof item);                                                          \
        __builtin_clear_padding(&item);                                                            \
        others;                                                                                    \
        clear_fields(#type, (const saved_field *const[]){__VA_ARGS__, NULL}, (void *)&item);       \
        assert_clear(#type, (void *)&item, sizeof item);                                           \
    } while (0)

static void every_member_is_saved(void **state) {
    (void)state;
    // The caller gives these.
    CHECK(carom_world_def, (APART(impact_hook), APART(impact_context)), def_fields);
    // These follow from the definition, the fixtures or the bodies.
    CHECK(carom_world,
          (APART(def), APART(at), APART(queue_leaves), APART(broad_phase), APART(has_ground),
           APART(min_separation), APART(least_hop_speed), APART(filter), APART(grid.list_count),
           APART(grid.stride), APART(tree), APART(fixtures_in_use), APART(shortage),
           APART(enclosure), APART(skip)),
          world_fields);
    CHECK(fixture, APART(leaf), fixture_slot_fields, free_fixture_fields, fixture_fields);
    // A walk ends within its call.
    CHECK(body, (APART(walk), APART(ball), APART(drive)), slot_fields, free_slot_fields,
          body_fields, prediction_fields, partner_fields);
    CHECK(ball_state, (void)0, ball_fields, support_fields, rattle_fields, press_fields,
          block_fields, flight_fields);
    CHECK(driven_state, (APART(turn), APART(coast)), driven_fields);
    CHECK(turn_state, (void)0, turn_fields);
    CHECK(ground_state, (void)0, ground_fields);
    // As many of these are saved as are in use.
    CHECK(pile_member, APART(kept), member_fields);
    CHECK(kept_contact, (void)0, kept_fields);
    CHECK(carom_event, (void)0, event_fields);
    // gcc 12 misplaces the padding that follows a long array, so here it is spelt out.
    CHECK(course, (FILL_FROM(legs), PADDING_AFTER(stamp, 28)), course_fields);
    CHECK(zone,
          (FILL_FROM(def.area.corners), APART(def.area.corners), PADDING_AFTER(def.enabled, 3),
           PADDING_AFTER(def.tag, 4)),
          zone_fields);
    CHECK(ledge, (FILL_FROM(corners), PADDING_AFTER(tag, 4)), ledge_fields);
}

#else

static void every_member_is_saved(void **state) {
    (void)state;
    skip();
}

#endif

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_member_is_saved)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
