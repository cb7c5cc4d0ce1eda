# The pictures in assets/ are committed. `cmake --build build --target assets` draws them again.
add_executable(make_assets EXCLUDE_FROM_ALL main.c paint.c materials.c wall.c balls.c)
carom_product(make_assets)
target_link_libraries(make_assets PRIVATE carom::stb carom::cglm carom::physics)
add_custom_target(assets COMMAND make_assets ${CAROM_LATO_DIR}/Lato-Bold.ttf
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/assets VERBATIM)
