# Installs the engine's libraries and headers, for find_package(carom) and for pkg-config.

include(CMakePackageConfigHelpers)
include(${CMAKE_CURRENT_LIST_DIR}/shared.cmake)

set(carom_config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/carom)

function(carom_install_headers)
  foreach(name IN LISTS ARGN)
    get_target_property(folder carom_${name} SOURCE_DIR)
    if(EXISTS ${folder}/include)
      install(DIRECTORY ${folder}/include/ TYPE INCLUDE)
    endif()
  endforeach()
endfunction()

# carom_install_libraries(COMPONENT name...) installs each carom_NAME as carom::NAME, with the
# include folder beside its CMakeLists.txt.
function(carom_install_libraries component)
  foreach(name IN LISTS ARGN)
    set(target carom_${name})
    if(BUILD_SHARED_LIBS)
      carom_add_shared(${name})
      set(target carom_${name}_shared)
    endif()
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS ${target} EXPORT carom-${component})
  endforeach()
  carom_install_headers(${ARGN})
  install(EXPORT carom-${component} NAMESPACE carom:: DESTINATION ${carom_config_dir})
endfunction()

# carom_install_pkg_config(NAME DESCRIPTION text LIBS flags [REQUIRES modules] [CFLAGS flags])
# The file finds its prefix from its own place, so an unpacked archive works anywhere.
function(carom_install_pkg_config name)
  cmake_parse_arguments(PARSE_ARGV 1 pc "" "DESCRIPTION;REQUIRES;LIBS;CFLAGS" "")
  file(RELATIVE_PATH pc_includedir ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/carom.pc.in ${name}.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

carom_install_libraries(physics physics)
carom_install_pkg_config(carom-physics DESCRIPTION "Exact, event-driven ball physics"
  LIBS "-lcarom_physics -lm" CFLAGS -ffp-contract=off)

if(CAROM_APP)
  set(app_parts ui audio gfx level store window sound_device platform glad stb)
  if(BUILD_SHARED_LIBS) # the parts call each other's private functions, so they make one library
    carom_add_shared(app ${app_parts})
    set_target_properties(carom_app_shared PROPERTIES EXPORT_NAME app)
    target_include_directories(carom_app_shared SYSTEM INTERFACE
      $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/carom/third_party>)
    install(TARGETS carom_app_shared EXPORT carom-app)
    carom_install_headers(app ${app_parts})
    install(EXPORT carom-app NAMESPACE carom:: DESTINATION ${carom_config_dir})
    set(app_flags -lcarom_app)
  else()
    carom_install_libraries(app app ${app_parts})
    list(JOIN app_parts " -lcarom_" app_flags)
    set(app_flags "-lcarom_app -lcarom_${app_flags}")
  endif()
  install(DIRECTORY third_party/glad/include/
    DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/carom/third_party)
  install(FILES engine/cmake/embed.cmake DESTINATION ${carom_config_dir})
  list(TRANSFORM CMAKE_DL_LIBS PREPEND -l OUTPUT_VARIABLE dl)
  carom_install_pkg_config(carom DESCRIPTION "Window, drawing, sound and physics for ball games"
    REQUIRES "carom-physics fontconfig glfw3 jansson openal"
    LIBS "${app_flags} -pthread ${dl}"
    CFLAGS "-I\${includedir}/carom/third_party")
endif()

# A program that asks for 1.0 still builds.
write_basic_package_version_file(carom-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES engine/cmake/carom-config.cmake ${PROJECT_BINARY_DIR}/carom-config-version.cmake
  DESTINATION ${carom_config_dir})

file(READ LICENSE licence)
file(READ third_party/NOTICES notices)
file(WRITE ${PROJECT_BINARY_DIR}/copyright "${licence}\n${notices}")
install(FILES ${PROJECT_BINARY_DIR}/copyright third_party/Apache-2.0 TYPE DOC)
