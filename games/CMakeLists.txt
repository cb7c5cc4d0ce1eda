include(game_list.cmake)

add_subdirectory(pool)
add_subdirectory(slime)
if(CAROM_APP)
  add_subdirectory(hockey)
endif()
add_subdirectory(sim)
carom_add_game(slime_game slime_ui)
