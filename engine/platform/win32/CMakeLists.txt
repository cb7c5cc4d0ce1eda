# The platform on Windows 10 and later. The window is GLFW's.
set(definitions _WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN COBJMACROS)

target_sources(carom_platform PRIVATE
  clock.c entropy.c fs.c fs_write.c paths.c pipe.c start.c streams.c thread.c)
target_link_libraries(carom_platform PRIVATE bcrypt)
target_compile_definitions(carom_platform PRIVATE ${definitions})
# The entry point in start.c, no library to ship beside the program, and as much stack as on Linux.
target_link_options(carom_platform INTERFACE -municode -static LINKER:--stack,0x800000)

if(CAROM_APP)
  add_library(carom_sound_device STATIC sound_device.c voices.c)
  add_library(carom::sound_device ALIAS carom_sound_device)
  target_link_libraries(carom_sound_device PUBLIC carom::platform PRIVATE ole32)

  add_library(carom_system_fonts STATIC fonts.c)
  target_link_libraries(carom_system_fonts PUBLIC carom::platform PRIVATE dwrite)

  foreach(target carom_sound_device carom_system_fonts)
    carom_product(${target})
    target_compile_definitions(${target} PRIVATE ${definitions})
  endforeach()
endif()

# carom_windows_program(TARGET DESCRIPTION text [ICON file.ico]) adds a program's manifest, version
# and icon.
function(carom_windows_program target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "DESCRIPTION;ICON" "")
  set(manifest ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.manifest)
  set(icon_line "")
  if(arg_ICON)
    set(icon_line "GLFW_ICON ICON \"${arg_ICON}\"") # GLFW gives an icon of this name to its windows
  endif()
  set(script ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.rc.in ${script} @ONLY)
  set_source_files_properties(${script} TARGET_DIRECTORY ${target}
    PROPERTIES OBJECT_DEPENDS "${manifest};${arg_ICON}")
  target_sources(${target} PRIVATE ${script})
endfunction()
