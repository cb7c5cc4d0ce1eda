add_library(carom_physics STATIC src/path.c)
add_library(carom::physics ALIAS carom_physics)
carom_product(carom_physics)
target_include_directories(carom_physics PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(carom_physics PUBLIC $<$<NOT:$<BOOL:${MSVC}>>:m>)
