add_library(pool_rules STATIC
  drills.c facts.c match.c names.c placing.c referee.c state.c wording.c)
carom_product(pool_rules)
target_link_libraries(pool_rules PUBLIC pool_core)
