# Cameras, poses and the model: arithmetic only, so that tests need no window.
add_library(pool_view STATIC
  ball_look.c camera.c cue_axis.c pose.c mesh.c rail.c finish.c table_model.c wear_model.c
  rail_model.c room_model.c cutout.c visible.c)
carom_product(pool_view)
target_link_libraries(pool_view PUBLIC pool_core carom::cglm)

add_library(pool_scene STATIC scene.c render_context.c backdrop.c materials.c occlusion.c pieces.c)
carom_product(pool_scene)
target_link_libraries(pool_scene PUBLIC pool_view PRIVATE carom::gfx carom::platform)

set(shaders surface.vert plain.frag image.frag wall.frag noise.frag grain.frag bed.vert bed.frag
  carpet.vert carpet.frag cushion_shadow.frag common.frag ball.vert ball.frag piece.vert cue.frag
  shadow.frag)
list(TRANSFORM shaders PREPEND ${PROJECT_SOURCE_DIR}/shaders/pool_)
set(textures wood.png wall.jpg numbers.png)
list(TRANSFORM textures PREPEND ${PROJECT_SOURCE_DIR}/assets/)
carom_embed(pool_scene ${shaders} ${textures})
