#include "pool/computer/finalists.h"

#include <math.h>

static const double standard_errors = 2;
static const double negligible = 5e-4; // of value

static double mean_gain(const pool_finalist *finalist, int looks) {
    double gain = 0;
    int counted = 0;
    for (int look = 0; look < looks; look++) {
        gain += finalist->looks[look].gain;
        counted += finalist->looks[look].counts;
    }
    return counted > 0 ? gain / counted : 0;
}

double pool_finalist_value(const pool_finalist *finalist, int looks) {
    return finalist->static_value + finalist->weight * mean_gain(finalist, looks);
}

static double deviation(const pool_finalist *finalist, int look, double mean) {
    const pool_look *seen = &finalist->looks[look];
    return seen->counts ? finalist->weight * (seen->gain - mean) : 0;
}

bool pool_finalist_is_beaten(const pool_finalist *finalist, const pool_finalist *leader,
                             int looks) {
    const double own = mean_gain(finalist, looks);
    const double leading = mean_gain(leader, looks);
    double squares = 0;
    for (int look = 0; look < looks; look++) {
        const double difference = deviation(finalist, look, own) - deviation(leader, look, leading);
        squares += difference * difference;
    }
    // Of the lead after all the looks, which include these.
    const double standard_error =
        sqrt(squares / (looks - 1) * (1.0 / looks - 1.0 / POOL_MAX_LOOKS));
    const double lead = pool_finalist_value(leader, looks) - pool_finalist_value(finalist, looks);
    return lead + negligible > standard_errors * standard_error;
}
