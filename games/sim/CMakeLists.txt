add_executable(carom-sim fit.c games.c main.c match.c match_pool.c match_realtime.c print.c record.c referee.c review.c shot.c table.c)
carom_product(carom-sim)
target_compile_definitions(carom-sim PRIVATE CAROM_VERSION="${PROJECT_VERSION}")
target_link_libraries(carom-sim PRIVATE carom::platform pool_files pool_review pool_fit pool_record carom::slime hockey_core)
