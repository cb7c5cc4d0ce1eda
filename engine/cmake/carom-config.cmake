# find_package(carom [COMPONENTS physics app ...])
#
# carom::physics and carom::slime need only libm, and carom::pool Jansson too. carom::app and
# carom_embed() are defined too if GLFW, OpenAL Soft, Jansson and fontconfig are there; ask for the
# component `app` to make their absence an error.

include("${CMAKE_CURRENT_LIST_DIR}/carom-physics.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/carom-games.cmake" OPTIONAL)

if(EXISTS "${CMAKE_CURRENT_LIST_DIR}/carom-app.cmake")
  find_package(Threads QUIET)
  find_package(glfw3 3.3 QUIET)
  find_package(PkgConfig QUIET)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(fontconfig QUIET IMPORTED_TARGET fontconfig)
    pkg_check_modules(openal QUIET IMPORTED_TARGET openal)
    pkg_check_modules(jansson QUIET IMPORTED_TARGET jansson)
  endif()
  if(Threads_FOUND AND glfw3_FOUND AND fontconfig_FOUND AND openal_FOUND AND jansson_FOUND)
    include("${CMAKE_CURRENT_LIST_DIR}/carom-app.cmake")
    include("${CMAKE_CURRENT_LIST_DIR}/embed.cmake")
  endif()
endif()

foreach(carom_component IN LISTS carom_FIND_COMPONENTS)
  if(TARGET carom::${carom_component})
    set(carom_${carom_component}_FOUND TRUE)
  elseif(carom_FIND_REQUIRED_${carom_component})
    set(carom_FOUND FALSE)
    string(CONCAT carom_NOT_FOUND_MESSAGE
      "carom::${carom_component} is not installed, or lacks what it needs. carom::app needs "
      "pkg-config and the development packages of GLFW 3.3, OpenAL Soft, Jansson and fontconfig.")
  endif()
endforeach()
unset(carom_component)
