foreach(name formats autosave)
  carom_test(files_${name} SOURCES ${name}.c LIBRARIES pool_files)
endforeach()
carom_test_program(bench_rules SOURCES ../bench/rules.c LIBRARIES pool_files)
