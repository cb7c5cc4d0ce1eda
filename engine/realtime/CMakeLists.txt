# An object library, so that a game's installed library holds it and users link nothing more.
add_library(carom_realtime OBJECT src/archive.c src/gym.c src/match.c src/recording.c)
carom_product(carom_realtime)
target_include_directories(carom_realtime PUBLIC include)
target_link_libraries(carom_realtime PUBLIC carom::physics)
