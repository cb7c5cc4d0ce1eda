#include "ticker.h"

static double next_tick_time(const carom_ticker *ticker) {
    return ticker->origin + (double)(ticker->ticks + 1) * ticker->tick_length;
}

// Returns true if a game has restarted its world, or copied another into it.
static bool follow_clock(carom_ticker *ticker) {
    if (!ticker->world) {
        ticker->world_time = NAN; // so that a world that comes later counts as set
        return false;
    }
    if (carom_world_time(ticker->world) == ticker->world_time) {
        return false;
    }
    ticker->origin = ticker->world_time = carom_world_time(ticker->world);
    ticker->ticks = 0;
    ticker->since_tick = 0;
    return true;
}

// Event by event, so that what a game does about one (a brick removed) holds for the next. Returns
// false if an event's callback set the clock. That ends the advance, and drops the old world's
// remaining events.
static bool advance_world(carom_ticker *ticker, double limit) {
    for (bool more = ticker->world != NULL; more;) {
        more = carom_world_step(ticker->world, limit);
        ticker->world_time = carom_world_time(ticker->world);
        const carom_events events = carom_world_events(ticker->world);
        for (int32_t i = 0; i < events.count; i++) {
            ticker->event(ticker->context, &events.items[i]);
            if (follow_clock(ticker)) {
                return false;
            }
        }
    }
    return true;
}

void carom_ticker_advance(carom_ticker *ticker, double elapsed) {
    follow_clock(ticker);
    if (!ticker->tick) {
        advance_world(ticker, ticker->world_time + elapsed);
        return;
    }
    double due = ticker->since_tick + elapsed;
    while (due >= ticker->tick_length) {
        due -= ticker->tick_length;
        if (advance_world(ticker, next_tick_time(ticker))) {
            ticker->ticks++;
            ticker->since_tick = 0;
            ticker->tick(ticker->context);
            follow_clock(ticker);
        }
    }
    // On to the moment that is drawn. Rounding must not carry the world past the next tick.
    ticker->since_tick = due;
    const double next = next_tick_time(ticker);
    advance_world(ticker, carom_min(next - ticker->tick_length + due, next));
}
