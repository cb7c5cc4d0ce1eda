# Installs the games, and describes the packages that `cpack` makes of the whole installation.

carom_install_libraries(games pool slime)
carom_install_pkg_config(carom-pool DESCRIPTION "Cue games without a window"
  REQUIRES "carom-physics jansson" LIBS "-lcarom_pool -pthread")
carom_install_pkg_config(carom-slime DESCRIPTION "Slime Volleyball for training agents"
  REQUIRES carom-physics LIBS -lcarom_slime)

function(install_program name)
  install(TARGETS ${name})
  set(page ${PROJECT_SOURCE_DIR}/docs/man/${name}.6)
  set(packed ${CMAKE_CURRENT_BINARY_DIR}/${name}.6.gz)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
  file(ARCHIVE_CREATE OUTPUT ${packed} PATHS ${page} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
  install(FILES ${packed} DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endfunction()

install_program(carom-sim)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ TYPE DOC PATTERN man EXCLUDE)
if(CAROM_APP)
  install_program(carom)
  install(FILES carom.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES ${PROJECT_SOURCE_DIR}/assets/icon.png RENAME carom.png
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps)
endif()

if(CAROM_SERVER)
  install_program(carom-server)
  install(FILES ../server/deploy/carom-server@.service DESTINATION lib/systemd/system)
  install(FILES ../server/deploy/nginx.conf DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples)
  # The site has a build of its own, which may come before or after this one.
  set(CAROM_SITE ${PROJECT_SOURCE_DIR}/build-web/site CACHE PATH "The site to install, if it exists")
  install(DIRECTORY ${CAROM_SITE}/ DESTINATION ${CMAKE_INSTALL_DATADIR}/carom/site OPTIONAL)
  install(CODE "if(NOT EXISTS [[${CAROM_SITE}/index.html]])
    message(NOTICE \"There is no site to install. `scripts/web --build-only` makes it.\")
  endif()")
endif()

set(CPACK_GENERATOR TGZ)
find_program(CAROM_DPKG dpkg)
if(CAROM_DPKG)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The Carom contributors <maintainers@carom.invalid>")
set(CPACK_PACKAGE_DESCRIPTION
  "Pool, snooker and carom with spin and a review of every rack, Slime Volleyball
and air hockey, for two friends, here or online, or against the computer; and
minigolf and pinball. Includes carom-server with the games for browsers, the
carom-sim simulator, and the engine's headers and libraries for writing other
ball games.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(CAROM_APP)
  # dpkg-shlibdeps cannot see what GLFW and OpenAL load at run time.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libxcursor1, libxi6, libxinerama1, libxrandr2")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libpulse0 | libasound2, ca-certificates")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfontconfig-dev, libglfw3-dev, libjansson-dev, libopenal-dev, pkg-config")
endif()
if(CAROM_SERVER) # libwebsockets loads its event loop at run time too
  list(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS libwebsockets-evlib-uv)
  list(JOIN CPACK_DEBIAN_PACKAGE_DEPENDS ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
endif()
include(CPack)
