# A project that wants only the physics: from CAROM_SOURCE if that is given, else as installed.
cmake_minimum_required(VERSION 3.21)
project(outsider C)

if(CAROM_SOURCE)
  set(CAROM_APP OFF)
  add_subdirectory(${CAROM_SOURCE} carom)
else()
  find_package(carom 1.0 REQUIRED)
  add_executable(train train.c)
  target_link_libraries(train PRIVATE carom::slime)
endif()

add_executable(swap swap.c)
target_link_libraries(swap PRIVATE carom::physics)
