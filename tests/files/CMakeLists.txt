foreach(name autosave formats layouts links version_1)
  carom_test(files_${name} SOURCES ${name}.c LIBRARIES pool_files)
endforeach()
carom_test_program(link_tool SOURCES link_tool.c LIBRARIES pool_files)
