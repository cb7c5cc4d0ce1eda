foreach(name formats autosave)
  carom_test(files_${name} SOURCES ${name}.c LIBRARIES pool_files)
endforeach()
