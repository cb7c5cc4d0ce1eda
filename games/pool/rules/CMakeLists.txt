file(GLOB cue_games CONFIGURE_DEPENDS games/*.c)
add_library(pool_rules STATIC ${cue_games}
  courses.c drills.c facts.c game.c match.c names.c placing.c prospects.c referee.c rotation.c runs.c
  sentence.c state.c setting_out.c sight.c survey.c wording.c)
carom_product(pool_rules)
target_link_libraries(pool_rules PUBLIC pool_core)
