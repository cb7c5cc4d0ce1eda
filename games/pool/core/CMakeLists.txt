add_library(pool_core STATIC clearing.c cue.c layout.c playback.c shot.c table.c)
carom_product(pool_core)
target_include_directories(pool_core PUBLIC ${PROJECT_SOURCE_DIR}/games)
target_link_libraries(pool_core PUBLIC carom::physics)
