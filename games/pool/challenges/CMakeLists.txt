add_library(pool_challenges STATIC
  day.c fixture.c knockout.c knockout_file.c ladder.c lesson.c progress.c puzzle.c)
carom_product(pool_challenges)
target_link_libraries(pool_challenges PUBLIC pool_files pool_record)
