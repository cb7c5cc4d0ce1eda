carom_test(pool_camera SOURCES camera.c LIBRARIES pool_view carom::cglm)
carom_test(pool_pose SOURCES pose.c LIBRARIES pool_view carom::cglm)
carom_test(pool_model SOURCES model.c LIBRARIES pool_view carom::cglm)

# glframes compiles its own copy; this one is for the compiler's and the linter's checks.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_library(swapshim MODULE ../bench/swapshim.c)
  target_compile_definitions(swapshim PRIVATE _GNU_SOURCE)
endif()
