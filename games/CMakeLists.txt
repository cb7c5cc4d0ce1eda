include(game_list.cmake)

add_subdirectory(pool)
add_subdirectory(slime)
add_subdirectory(sim)
