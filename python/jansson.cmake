# Defines PkgConfig::jansson for `pip install`, whose user may not have pkg-config.
find_library(JANSSON_LIBRARY libjansson.so)
find_path(JANSSON_INCLUDE_DIR jansson.h)
if(NOT JANSSON_LIBRARY OR NOT JANSSON_INCLUDE_DIR)
  message(FATAL_ERROR "Carom needs the Jansson library and its header. Install libjansson-dev on "
    "Debian or Ubuntu, jansson-devel on Fedora, or jansson on Arch, and try again.")
endif()
add_library(PkgConfig::jansson SHARED IMPORTED GLOBAL)
set_target_properties(PkgConfig::jansson PROPERTIES
  IMPORTED_LOCATION ${JANSSON_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${JANSSON_INCLUDE_DIR})
