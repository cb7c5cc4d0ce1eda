# The tests of a Windows build, which scripts/test-windows runs under Wine.

carom_find_source(cmocka)
add_library(cmocka STATIC ${cmocka_source}/src/cmocka.c)
target_include_directories(cmocka SYSTEM PUBLIC ${cmocka_source}/include)
target_compile_definitions(cmocka PRIVATE HAVE_INTTYPES_H HAVE_MALLOC_H HAVE_SIGNAL_H)
target_compile_options(cmocka PRIVATE -w)
add_library(PkgConfig::cmocka ALIAS cmocka)

add_custom_target(windows_tests)

# carom_windows_test(NAME SOURCE LIBRARY...). Its manifest makes the C library take UTF-8 paths.
function(carom_windows_test name source)
  carom_test(${name} SOURCES ${source} LIBRARIES carom::platform ${ARGN})
  carom_windows_program(test_${name} DESCRIPTION "A test")
  target_compile_options(test_${name} PRIVATE
    $<$<COMPILE_LANGUAGE:C>:-include${CMAKE_CURRENT_FUNCTION_LIST_DIR}/posix_calls.h>)
  add_dependencies(windows_tests test_${name})
endfunction()

carom_windows_test(windows_files windows/files.c carom::store)
carom_windows_test(windows_threads windows/threads.c)
carom_windows_test(windows_pipes windows/pipes.c)
carom_windows_test(windows_devices windows/devices.c carom::sound_device carom_system_fonts carom::stb)
carom_windows_test(store_files store/files.c carom::store)
carom_windows_test(store_json store/json.c carom::store carom::physics PkgConfig::jansson)
foreach(name formats layouts version_1)
  carom_windows_test(files_${name} files/${name}.c pool_files)
endforeach()

# Of these folders only the pinned hash is built, and their window tests are for X11.
set(CAROM_APP OFF)
foreach(area soak hockey pinball determinism)
  add_subdirectory(${area} EXCLUDE_FROM_ALL)
endforeach()

carom_test_program(start_detached SOURCES windows/start_detached.c)
target_link_options(start_detached PRIVATE -municode)
add_dependencies(windows_tests pinned_hash start_detached)
