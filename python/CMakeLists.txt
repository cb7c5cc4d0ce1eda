# The library that the Python package loads. It uses nothing of Python's.
add_library(carom_python MODULE EXCLUDE_FROM_ALL
  native/files.c native/library.c native/looks.c
  ${PROJECT_SOURCE_DIR}/games/pool/scene/ball_look.c)
carom_product(carom_python)
set_target_properties(carom_python PROPERTIES
  OUTPUT_NAME carom_native C_VISIBILITY_PRESET hidden INSTALL_RPATH $ORIGIN)
target_link_libraries(carom_python PRIVATE carom::physics pool_api)
# It exports <carom/pool.h>, and what the sources above mark with CAROM_API.
target_link_options(carom_python PRIVATE LINKER:--exclude-libs,ALL LINKER:--no-undefined)
add_subdirectory(native/envs)
add_subdirectory(bench)

# With this, PYTHONPATH=python imports the package from the checkout.
add_custom_target(python-in-place
  ${CMAKE_COMMAND} -E copy_if_different $<TARGET_FILE:carom_python> ${CMAKE_CURRENT_SOURCE_DIR}/carom)

if(SKBUILD)
  install(TARGETS carom_python DESTINATION carom COMPONENT python)
  # The wheel carries its own Jansson. Distributions' static ones cannot go into a shared library.
  file(REAL_PATH ${JANSSON_LIBRARY} jansson)
  install(FILES ${jansson} RENAME libjansson.so.4 DESTINATION carom COMPONENT python)
endif()
