# A project that uses the installed pool library.
cmake_minimum_required(VERSION 3.21)
project(outsider C)

find_package(carom REQUIRED COMPONENTS pool)
add_executable(rack rack.c)
target_link_libraries(rack PRIVATE carom::pool)
