add_library(carom_slime STATIC
  archive.c computer.c court.c estimate.c gym.c history.c hit.c match.c plan.c score.c session.c)
add_library(carom::slime ALIAS carom_slime)
carom_product(carom_slime)
target_include_directories(carom_slime PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/games>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(carom_slime PUBLIC carom::physics $<BUILD_INTERFACE:carom_realtime>)

# Apart, so that the installed library needs nothing of the network's.
add_library(slime_setup STATIC setup.c)
carom_product(slime_setup)
target_link_libraries(slime_setup PUBLIC carom::slime carom_net)
