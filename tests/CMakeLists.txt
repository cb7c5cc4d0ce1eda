find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

# carom_test_program(NAME SOURCES file... [LIBRARIES target...]) builds tests/NAME.
function(carom_test_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${arg_SOURCES})
  carom_language(${name})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${name} PRIVATE TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES})
endfunction()

# carom_test(NAME SOURCES file... [LIBRARIES target...]) adds a cmocka program to CTest.
function(carom_test name)
  carom_test_program(test_${name} ${ARGN})
  target_link_libraries(test_${name} PRIVATE PkgConfig::cmocka)
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

if(CAROM_APP AND CAROM_GAMES)
  add_subdirectory(window)
endif()

if(CAROM_APP)
  add_subdirectory(audio)
endif()

if(CAROM_GAMES)
  foreach(area store rules files sim fuzz)
    add_subdirectory(${area})
  endforeach()
  add_subdirectory(slime)
endif()

if(CAROM_GAMES AND CAROM_APP)
  add_subdirectory(scene)
  add_subdirectory(pool_ui)
endif()
add_subdirectory(soak)

if(CAROM_GAMES AND CAROM_APP)
  add_subdirectory(hockey)
  if(CAROM_INSTALL)
    add_subdirectory(package)
  endif()
endif()
