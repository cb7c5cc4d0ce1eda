carom_test(pool_aim SOURCES aim.c LIBRARIES pool_play)
carom_test(pool_guide SOURCES guide.c LIBRARIES pool_play)
carom_test(pool_lineup SOURCES lineup.c LIBRARIES pool_play)
carom_test(pool_playback SOURCES playback.c LIBRARIES pool_play)
