# carom_embed(TARGET file...) builds files into a target: see <carom/blob.h>.
# At build time this same file runs as a script, to write one of them as C.
if(CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
  get_filename_component(name "${INPUT}" NAME)
  file(READ "${INPUT}" bytes HEX)
  string(REPEAT "." 64 line)
  string(REGEX REPLACE "(${line})" "\\1\n" bytes "${bytes}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
  file(WRITE "${OUTPUT}"
    "#include <carom/blob.h>\n"
    "static const unsigned char bytes[] = {\n${bytes}0};\n"
    "extern const carom_blob ${SYMBOL};\n"
    "const carom_blob ${SYMBOL} = {\"${name}\", bytes, sizeof bytes - 1};\n")
  return()
endif()

function(carom_embed target)
  foreach(file IN LISTS ARGN)
    get_filename_component(input "${file}" ABSOLUTE)
    get_filename_component(name "${file}" NAME)
    string(MAKE_C_IDENTIFIER "embedded_${name}" symbol)
    string(TOLOWER ${symbol} symbol)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${target}_embedded/${symbol}.c")
    add_custom_command(OUTPUT "${output}"
      COMMAND ${CMAKE_COMMAND} "-DINPUT=${input}" "-DOUTPUT=${output}" -DSYMBOL=${symbol}
              -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS "${input}" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      COMMENT "Embedding ${name}" VERBATIM)
    target_sources(${target} PRIVATE "${output}")
  endforeach()
endfunction()
