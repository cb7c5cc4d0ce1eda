# The programs that are built as WebAssembly for Node and for the browser's tests.

# node_program(NAME LIBRARIES target... SOURCES file...), with the files named from tests/.
function(node_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  list(TRANSFORM arg_SOURCES PREPEND ${PROJECT_SOURCE_DIR}/tests/)
  add_executable(${name} EXCLUDE_FROM_ALL ${arg_SOURCES})
  carom_language(${name})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_include_directories(${name} PRIVATE
    ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/engine/app/src)
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES})
  target_link_options(${name} PRIVATE -sSINGLE_FILE -sEXIT_RUNTIME)
endfunction()

file(GLOB soak_cases RELATIVE ${PROJECT_SOURCE_DIR}/tests ../soak/check_*.c ../soak/make_*.c)
node_program(pinned_hash LIBRARIES pool_challenges pool_review pool_batch carom::slime hockey_core
  golf_core pinball_core
  SOURCES determinism/pinned_hash.c ${soak_cases} hockey/frames.c ../engine/app/src/ticker.c
  golf/strokes.c pinball/autoplay.c support/heap.c)

# For the benchmark, in Node.
target_link_options(carom-sim PRIVATE -sSINGLE_FILE -sEXIT_RUNTIME -sNODERAWFS)
