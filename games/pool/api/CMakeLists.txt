# <carom/pool.h>
add_library(pool_api OBJECT
  actions.c errors.c match.c review.c search.c sim.c table.c turns.c values.c)
carom_product(pool_api)
target_include_directories(pool_api PUBLIC include)
target_link_libraries(pool_api PUBLIC pool_review pool_files)

# The installed library holds all that it stands on, but for the physics and Jansson.
set(parts pool_api pool_review pool_computer pool_files pool_rules pool_batch pool_core carom_store
  carom_platform)
list(TRANSFORM parts REPLACE "(.+)" "$<TARGET_OBJECTS:\\1>")
add_library(carom_pool STATIC ${parts})
add_library(carom::pool ALIAS carom_pool)
set_target_properties(carom_pool PROPERTIES LINKER_LANGUAGE C)
target_include_directories(carom_pool PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(carom_pool PUBLIC carom::physics
  PRIVATE $<BUILD_INTERFACE:PkgConfig::jansson> $<INSTALL_INTERFACE:jansson> -pthread)
