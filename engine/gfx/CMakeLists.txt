add_library(carom_gfx STATIC
  src/batch.c src/camera.c src/canvas.c src/fonts.c src/gl.c src/glyphs.c src/layer.c
  src/panels.c src/particles.c src/shapes.c src/sprite.c src/sprite_textures.c src/text.c
  src/utf8.c)
add_library(carom::gfx ALIAS carom_gfx)
carom_product(carom_gfx)
target_include_directories(carom_gfx PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(carom_gfx
  PUBLIC carom::physics carom::glad
  PRIVATE carom::stb $<BUILD_INTERFACE:carom::cglm>
          $<BUILD_INTERFACE:carom_system_fonts> $<INSTALL_INTERFACE:fontconfig>)

set(shaders ${PROJECT_SOURCE_DIR}/shaders/canvas)
carom_embed(carom_gfx
  ${shaders}/canvas.vert ${shaders}/canvas_flat.frag ${shaders}/canvas_image.frag
  ${shaders}/canvas_shape.frag ${shaders}/canvas_sphere.frag ${shaders}/canvas_text.frag
  ${shaders}/canvas_sprite.frag ${shaders}/canvas_vignette.frag
  ${CAROM_FONT_DIR}/Lato-Regular.ttf ${CAROM_FONT_DIR}/Lato-Bold.ttf)
