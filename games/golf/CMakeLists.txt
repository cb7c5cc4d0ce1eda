add_library(golf_core STATIC core/hole.c core/play.c)
carom_product(golf_core)
# Of gfx it takes only <carom/blob.h>, so it builds without a window.
target_include_directories(golf_core PUBLIC ${PROJECT_SOURCE_DIR}/games
  ${PROJECT_SOURCE_DIR}/engine/gfx/include)
target_link_libraries(golf_core PUBLIC carom::level)
carom_embed(golf_core holes/dogleg.json holes/bunkers.json holes/camel.json holes/causeway.json
  holes/windmill.json holes/snail.json holes/belts.json holes/plumbing.json holes/volcano.json)

if(CAROM_APP)
  add_library(golf_ui STATIC ui/art.c ui/game.c ui/scorecard.c)
  carom_product(golf_ui)
  carom_embed(golf_ui art/golf_picture.jpg art/golf_sprites.png)
  target_link_libraries(golf_ui PRIVATE golf_core carom::app)
  carom_add_game(golf_game golf_ui)
endif()
