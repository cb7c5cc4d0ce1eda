add_library(carom_gfx STATIC src/camera.c src/gl.c)
add_library(carom::gfx ALIAS carom_gfx)
carom_product(carom_gfx)
target_include_directories(carom_gfx PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(carom_gfx
  PUBLIC carom::physics carom::glad
  PRIVATE carom::stb $<BUILD_INTERFACE:carom::cglm>)

carom_embed(carom_gfx ${CAROM_LATO_DIR}/Lato-Regular.ttf ${CAROM_LATO_DIR}/Lato-Bold.ttf)
