if(NOT CAROM_SERVER)
  return()
endif()

# For any test that needs a server, or a client with no window.
pkg_check_modules(openssl REQUIRED IMPORTED_TARGET GLOBAL openssl)
add_library(server_test_client STATIC client.c process.c)
carom_language(server_test_client)
target_include_directories(server_test_client PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(server_test_client PUBLIC
  _GNU_SOURCE CAROM_SERVER_PROGRAM="$<TARGET_FILE:carom-server>")
target_link_libraries(server_test_client PUBLIC carom_net PRIVATE PkgConfig::openssl)
add_dependencies(server_test_client carom-server)

carom_test_program(list_server SOURCES list_game.c LIBRARIES server_program server_rooms)

find_program(CAROM_NGINX nginx PATHS /usr/sbin)
foreach(name limits nginx rooms site storage)
  carom_test(server_${name} SOURCES ${name}.c LIBRARIES server_test_client)
  target_compile_definitions(test_server_${name} PRIVATE
    LIST_SERVER_PROGRAM="$<TARGET_FILE:list_server>")
  add_dependencies(test_server_${name} list_server)
endforeach()
target_link_libraries(test_server_storage PRIVATE PkgConfig::server_libraries)
target_compile_definitions(test_server_nginx PRIVATE NGINX_PROGRAM="${CAROM_NGINX}"
  NGINX_CONFIGURATION="${PROJECT_SOURCE_DIR}/games/server/deploy/nginx.conf")

carom_test(server_protocol SOURCES protocol.c LIBRARIES carom_net)

carom_test_program(server_kills SOURCES kills.c LIBRARIES server_test_client server_games)
add_test(NAME server_kills COMMAND server_kills 24)

carom_test_program(bench_server SOURCES ../bench/server_load.c
  LIBRARIES server_test_client server_games)
add_test(NAME server_load_pool COMMAND bench_server pool 100 1 20)
add_test(NAME server_load_slime COMMAND bench_server slime 2 4)

# docs/testing.md shows how to fuzz with it.
if(CMAKE_C_FLAGS MATCHES "fuzzer-no-link")
  carom_test_program(fuzz_server SOURCES ../fuzz/server.c LIBRARIES server_rooms server_games)
  target_link_options(fuzz_server PRIVATE -fsanitize=fuzzer)
else()
  add_library(fuzz_server OBJECT ../fuzz/server.c)
  carom_language(fuzz_server)
  target_include_directories(fuzz_server PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(fuzz_server PRIVATE server_rooms)
endif()
