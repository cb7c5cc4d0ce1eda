add_library(carom_app STATIC
  src/app_calls.c src/command_line.c src/controls_screens.c src/debug.c src/draw.c src/events.c
  src/frame.c src/input_calls.c src/main.c src/menu.c src/pause_screens.c src/player_files.c
  src/preferences.c
  src/screens.c src/session.c src/switching.c src/ticker.c src/ui_calls.c src/world_view.c
  src/agent/agent_calls.c src/agent/link.c
  src/kit/pull.c src/kit/pull_calls.c src/kit/score_calls.c src/kit/stage_calls.c src/kit/view.c
  src/input/binding_names.c src/input/bindings.c src/input/controls.c src/input/pads.c
  src/input/fingers.c src/input/trail.c src/input/ui_input.c src/action_buttons.c src/touch.c)
add_library(carom::app ALIAS carom_app)
carom_product(carom_app)
# Games see the installed headers of the widgets and the platform, and not their others.
target_include_directories(carom_app PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/engine/platform/include>
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/engine/ui/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_include_directories(carom_app PRIVATE src)
target_compile_definitions(carom_app PRIVATE CAROM_VERSION_TEXT="${PROJECT_VERSION}")
target_link_libraries(carom_app
  PUBLIC carom::gfx carom::audio carom::level carom::store
  PRIVATE carom::ui carom::window)
