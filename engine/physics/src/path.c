#include "detection/contact_time.h"

#include <carom/path.h>

carom_motion carom_path_at(const carom_path *path, double time) {
    const double h = time - path->start;
    const carom_motion *m = &path->motion;
    // A product and not a branch, for speed. Adding zero makes a negative zero plain.
    const double z_spin = (time < path->z_spin_stop) * (m->spin.z + h * path->spin_rate.z) + 0;
    const approach now =
        approach_after(&(approach){m->position, m->velocity, path->acceleration}, h);
    const double2 spin =
        (double2){m->spin.x, m->spin.y} + h * (double2){path->spin_rate.x, path->spin_rate.y};
    return (carom_motion){now.offset, now.velocity, {spin[0], spin[1], z_spin}};
}

carom_height carom_flight_after(const carom_flight *flight, double elapsed) {
    const carom_height *start = &flight->height;
    const double lost = flight->gravity * elapsed;
    return (carom_height){start->gap + elapsed * (start->speed - lost / 2), start->speed - lost};
}
