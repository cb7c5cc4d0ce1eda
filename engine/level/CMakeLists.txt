add_library(carom_level STATIC geometry.c items.c level.c reach.c)
add_library(carom::level ALIAS carom_level)
carom_product(carom_level)
target_include_directories(carom_level PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(carom_level PUBLIC carom::physics carom::store)
