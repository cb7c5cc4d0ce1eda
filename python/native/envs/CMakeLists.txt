# The Gymnasium environments. Their pictures are the games' own art, on a canvas in memory.
set(games ${PROJECT_SOURCE_DIR}/games)
set(engine ${PROJECT_SOURCE_DIR}/engine)
target_sources(carom_python PRIVATE
  canvas.c digits.c match_picture.c matches.c rack_picture.c racks.c
  ${engine}/gfx/src/camera.c ${games}/hockey/ui/art.c
  ${games}/pool/scene/finish.c ${games}/slime/ui/art.c ${games}/slime/ui/backdrop.c)
target_include_directories(carom_python PRIVATE ${engine}/gfx/include ${engine}/ui/include)
target_link_libraries(carom_python PRIVATE carom::platform carom::slime hockey_core pool_agent)
