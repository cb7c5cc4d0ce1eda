# With BUILD_SHARED_LIBS, the installed libraries are shared. Carom's own programs and tests call
# private functions, so they go on linking the static ones, from which the shared ones are made.

# carom_add_shared(NAME [part...]) makes carom_NAME_shared, as libcarom_NAME.so, from carom_NAME and
# each carom_PART. It exports only the names in their installed headers.
function(carom_add_shared name)
  set(target carom_${name}_shared)
  set(archives "")
  set(exports "glad_*" "GLAD_*") # <glad/gl.h> is installed with carom::app
  foreach(part IN ITEMS ${name} ${ARGN})
    list(APPEND archives carom_${part})
    get_target_property(folder carom_${part} SOURCE_DIR)
    file(GLOB headers ${folder}/include/carom/*.h)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
    foreach(header IN LISTS headers)
      file(READ ${header} code)
      string(REGEX REPLACE "//[^\n]*" "" code "${code}")
      string(REGEX MATCHALL "(carom|${name})_[a-z0-9_]+" names "${code}")
      list(APPEND exports ${names})
    endforeach()
  endforeach()
  list(REMOVE_DUPLICATES exports)
  set(stem ${CMAKE_CURRENT_BINARY_DIR}/${target})
  file(CONFIGURE OUTPUT ${stem}.map CONTENT "{ global: ${exports}; local: *; };\n")
  file(CONFIGURE OUTPUT ${stem}.c CONTENT "// A target needs a source file.\n")

  add_library(${target} SHARED ${stem}.c)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME carom_${name}
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} INSTALL_RPATH $ORIGIN LINK_DEPENDS ${stem}.map)
  target_link_options(${target} PRIVATE
    LINKER:--version-script=${stem}.map LINKER:-Bsymbolic-functions LINKER:--no-undefined)
  target_include_directories(${target} INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(${target} PRIVATE -Wl,--whole-archive ${archives} -Wl,--no-whole-archive)
  if(name STREQUAL physics)
    target_link_libraries(${target} PUBLIC m)
    target_compile_options(${target} INTERFACE -ffp-contract=off)
  else() # it comes before the static physics, so none of that is linked
    target_link_libraries(${target} PUBLIC carom_physics_shared)
  endif()
endfunction()
