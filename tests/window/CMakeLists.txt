# Tests that play the real programs on an X server of their own: see harness.h.
find_package(Threads REQUIRED)
find_package(X11 REQUIRED)

add_library(fake_pads MODULE fake_pads.c)
carom_language(fake_pads)
target_include_directories(fake_pads PRIVATE $<TARGET_PROPERTY:glfw,INTERFACE_INCLUDE_DIRECTORIES>)

add_library(keep_modules MODULE keep_modules.c)
carom_language(keep_modules)

add_library(window_harness STATIC harness_input.c harness_output.c harness_process.c)
carom_language(window_harness)
add_dependencies(window_harness fake_pads keep_modules)
target_include_directories(window_harness PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(window_harness
  PUBLIC _GNU_SOURCE
  PRIVATE FAKE_PADS_LIBRARY="$<TARGET_FILE:fake_pads>"
          KEEP_MODULES_LIBRARY="$<TARGET_FILE:keep_modules>"
          SHADER_CACHE="${CMAKE_CURRENT_BINARY_DIR}/shader_cache")
target_link_libraries(window_harness PRIVATE PkgConfig::cmocka X11::X11 X11::Xtst carom::gfx carom::stb)

# carom_window_test(NAME SOURCES file... [LIBRARIES target...]) is carom_test with the harness, and
# with CAROM_PROGRAM defined as the path of `carom`.
function(carom_window_test name)
  carom_test(${name} ${ARGN})
  target_link_libraries(test_${name} PRIVATE window_harness)
  target_compile_definitions(test_${name} PRIVATE CAROM_PROGRAM="$<TARGET_FILE:carom>")
  add_dependencies(test_${name} carom)
  set_tests_properties(${name} PROPERTIES LABELS window)
endfunction()

# carom_phone_program(NAME SOURCES file... [LIBRARIES target...]) is a program for phone.h.
function(carom_phone_program name)
  carom_test_program(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE fake_phone)
endfunction()

add_library(fake_phone OBJECT fake_phone.c phone_audit.c)
carom_language(fake_phone)
target_compile_definitions(fake_phone PRIVATE _GNU_SOURCE)
target_link_libraries(fake_phone PUBLIC carom::app carom::ui carom::window Threads::Threads)
foreach(call window_run window_display window_can_quit window_edit_text window_end_text
    canvas_begin canvas_clip canvas_camera draw_text draw_paragraph ui_widget display_action_button)
  target_link_options(fake_phone INTERFACE LINKER:--wrap=carom_${call})
endforeach()
carom_phone_program(carom_phone
  SOURCES $<TARGET_OBJECTS:carom> LIBRARIES $<TARGET_PROPERTY:carom,LINK_LIBRARIES>)

add_library(phone_harness STATIC phone.c)
carom_language(phone_harness)
target_link_libraries(phone_harness PUBLIC window_harness PkgConfig::cmocka carom::gfx carom::window)

# carom_phone_test is carom_window_test with phone.h, and with CAROM_PHONE as the path of a `carom`
# that it can play.
function(carom_phone_test name)
  carom_window_test(${name} ${ARGN})
  target_link_libraries(test_${name} PRIVATE phone_harness)
  target_compile_definitions(test_${name} PRIVATE CAROM_PHONE="$<TARGET_FILE:carom_phone>")
  add_dependencies(test_${name} carom_phone)
endfunction()

carom_phone_program(catcher SOURCES catcher.c)
carom_phone_test(touch SOURCES touch.c)
target_compile_definitions(test_touch PRIVATE CATCHER="$<TARGET_FILE:catcher>")
add_dependencies(test_touch catcher)

carom_test_program(sandbox SOURCES sandbox.c LIBRARIES carom::app Threads::Threads)
foreach(name host mishaps)
  carom_window_test(${name} SOURCES ${name}.c LIBRARIES carom::app X11::X11 X11::Xtst)
  target_compile_definitions(test_${name} PRIVATE SANDBOX="$<TARGET_FILE:sandbox>")
  add_dependencies(test_${name} sandbox)
endforeach()
carom_test_program(bricks SOURCES bricks.c LIBRARIES carom::app)
carom_window_test(own_program SOURCES own_program.c LIBRARIES X11::X11)
target_compile_definitions(test_own_program PRIVATE BRICKS="$<TARGET_FILE:bricks>")
add_dependencies(test_own_program bricks)
carom_test_program(carom_offline
  SOURCES $<TARGET_OBJECTS:carom> no_network.c
  LIBRARIES $<TARGET_PROPERTY:carom,LINK_LIBRARIES> carom::platform)
target_link_options(carom_offline PRIVATE LINKER:--wrap=carom_socket_open,--wrap=carom_hosting_start)
carom_window_test(monkey SOURCES monkey.c LIBRARIES carom::physics X11::X11)
target_compile_definitions(test_monkey PRIVATE CAROM_OFFLINE="$<TARGET_FILE:carom_offline>")
add_dependencies(test_monkey carom_offline)
carom_window_test(canvas SOURCES canvas.c keep_modules.c LIBRARIES carom::gfx carom::stb glfw)
set_tests_properties(canvas PROPERTIES ENVIRONMENT ASAN_OPTIONS=intercept_tls_get_addr=0)

foreach(name controls ticker toasts)
  carom_test(${name} SOURCES ${name}.c LIBRARIES carom::app carom::window)
  target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/engine/app/src)
endforeach()

# Mesa accepts GLSL that other drivers refuse, so the reference compiler reads every shader too.
find_program(GLSLANG_VALIDATOR glslangValidator REQUIRED)
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/shaders/*.vert ${PROJECT_SOURCE_DIR}/shaders/*.frag)
add_test(NAME shaders COMMAND ${GLSLANG_VALIDATOR} ${shaders})

carom_window_test(devices SOURCES devices.c LIBRARIES X11::X11)
foreach(name fake_evdev fake_glfw)
  add_library(${name} MODULE ${name}.c)
  carom_language(${name})
  target_compile_definitions(${name} PRIVATE _GNU_SOURCE)
endforeach()
target_link_libraries(fake_glfw PRIVATE glfw X11::X11)
target_compile_definitions(test_devices PRIVATE SANDBOX="$<TARGET_FILE:sandbox>"
  FAKE_EVDEV_LIBRARY="$<TARGET_FILE:fake_evdev>" FAKE_GLFW_LIBRARY="$<TARGET_FILE:fake_glfw>")
add_dependencies(test_devices sandbox fake_evdev fake_glfw)
