# The windowless part: files, clock and threads. Its headers, "platform/NAME.h", are not installed.
add_library(carom_platform STATIC)
add_library(carom::platform ALIAS carom_platform)
carom_product(carom_platform)
target_include_directories(carom_platform PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/..>)

if(WIN32)
  add_subdirectory(win32)
else()
  find_package(Threads REQUIRED)
  target_sources(carom_platform PRIVATE posix/clock.c posix/entropy.c posix/fs.c posix/pipe.c
    posix/thread.c)
  if(EMSCRIPTEN)
    target_sources(carom_platform PRIVATE web/fs_write.c)
  else()
    target_sources(carom_platform PRIVATE posix/fs_write.c)
  endif()
  target_compile_definitions(carom_platform PRIVATE _GNU_SOURCE) # for sched_getaffinity
  target_link_libraries(carom_platform PRIVATE Threads::Threads)
endif()
