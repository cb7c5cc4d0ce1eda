add_executable(carom-sim main.c match.c print.c referee.c shot.c)
carom_product(carom-sim)
target_compile_definitions(carom-sim PRIVATE CAROM_VERSION="${PROJECT_VERSION}")
target_link_libraries(carom-sim PRIVATE pool_files)

# The games in match_games.h: each adds its file and its library here.
target_sources(carom-sim PRIVATE match_slime.c)
target_link_libraries(carom-sim PRIVATE carom::slime)
target_sources(carom-sim PRIVATE match_pool.c)
target_link_libraries(carom-sim PRIVATE pool_computer)
