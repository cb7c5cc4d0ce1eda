# "platform/window.h" and "platform/input.h", on GLFW.
add_library(carom_window STATIC events.c gamepads.c keyboard.c loop.c loss.c mappings.c transfer.c
  window.c)
add_library(carom::window ALIAS carom_window)
carom_product(carom_window)
target_include_directories(carom_window PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/engine/platform/include>)
target_compile_definitions(carom_window PRIVATE GLFW_INCLUDE_NONE)
set(CAROM_SITE_URL "" CACHE STRING "Where the site is published, for the links that players share")
set_source_files_properties(transfer.c PROPERTIES COMPILE_DEFINITIONS "SITE_URL=\"${CAROM_SITE_URL}\"")
target_link_libraries(carom_window
  PUBLIC carom::platform
  PRIVATE carom::glad carom::stb glfw $<$<NOT:$<BOOL:${MSVC}>>:m>)
target_include_directories(carom_window PRIVATE ${PROJECT_SOURCE_DIR}/engine/gfx/include) # blob.h
carom_embed(carom_window ${PROJECT_SOURCE_DIR}/assets/icon.png)

# Each system numbers a pad's controls in its own way. One with no list here has only GLFW's.
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
set(mappings ${PROJECT_SOURCE_DIR}/third_party/gamepads/${system}.txt)
if(EXISTS ${mappings})
  carom_embed(carom_window ${mappings})
  target_compile_definitions(carom_window PRIVATE BUILT_IN_MAPPINGS=embedded_${system}_txt)
endif()

if(UNIX AND NOT APPLE)
  target_sources(carom_window PRIVATE ../posix/display.c)
  set_source_files_properties(../posix/display.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
  target_compile_definitions(carom_window PRIVATE X11_OR_WAYLAND)
  target_link_libraries(carom_window PRIVATE ${CMAKE_DL_LIBS})
endif()
if(WIN32)
  target_link_libraries(carom_window PRIVATE winmm)
endif()
