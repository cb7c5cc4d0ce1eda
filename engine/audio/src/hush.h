// Keeps the system's sound libraries from printing, as they do when there is no device.
#ifndef CAROM_HUSH_H
#define CAROM_HUSH_H

// Changes the environment, so call it before there are other threads. A variable that the user has
// set is kept: ALSOFT_LOGLEVEL=3 still explains why there is no sound.
void carom_hush_environment(void);

// Loads a library, so call it where a few milliseconds do not matter.
void carom_hush_alsa(void);

#endif
