include(game_list.cmake)

add_subdirectory(pool)
add_subdirectory(slime)
add_subdirectory(sim)
carom_add_game(slime_game slime_ui)
if(CAROM_APP)
  add_subdirectory(hockey)
endif()
