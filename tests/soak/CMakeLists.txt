add_library(soak_cases STATIC check_pile.c check_shot.c check_world.c make_busy_world.c make_shot.c make_world.c
  ../support/heap.c)
carom_language(soak_cases)
target_include_directories(soak_cases PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(soak_cases PUBLIC pool_core)

carom_test_program(run_soak SOURCES soak.c LIBRARIES soak_cases)
add_test(NAME soak_shots COMMAND run_soak shots 0 10000)
add_test(NAME soak_worlds COMMAND run_soak worlds 0 100)
add_test(NAME soak_piles COMMAND run_soak piles 0 12)
# In these, a ball is caught between the ends of an arc. In the last two, one would be kept awake by
# a neighbour that comes and goes, and by a solver that has not converged.
foreach(case 394 510 541 613 677 940 893 1745)
  add_test(NAME soak_pile_${case} COMMAND run_soak piles ${case} 1)
endforeach()

carom_test_program(soak_pinball SOURCES pinball.c LIBRARIES pinball_autoplay)
add_test(NAME soak_pinball COMMAND soak_pinball random 0.5)
