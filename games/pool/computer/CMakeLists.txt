add_library(pool_computer STATIC
  aiming.c cannon_miss.c cannons.c computer.c escapes.c lookahead.c proposals.c level.c
  evaluation.c finalists.c routes.c schedule.c search.c selfplay.c source.c trial.c)
carom_product(pool_computer)
target_link_libraries(pool_computer PUBLIC pool_rules pool_batch)
