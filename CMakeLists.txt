cmake_minimum_required(VERSION 3.21)
project(carom VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "Pool, Slime Volleyball and air hockey on one exact ball-physics engine")

option(CAROM_APP "Build the window, drawing and sound libraries" ON)
option(CAROM_GAMES "Build the games and carom-sim" ${PROJECT_IS_TOP_LEVEL})
option(CAROM_TESTS "Build the tests and benchmarks" OFF)
option(CAROM_STRICT "Treat warnings in the product's source as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

include(GNUInstallDirs)
include(engine/cmake/targets.cmake)
include(engine/cmake/embed.cmake)

add_subdirectory(third_party)
add_subdirectory(engine)
if(CAROM_GAMES)
  add_subdirectory(games)
endif()
if(CAROM_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
