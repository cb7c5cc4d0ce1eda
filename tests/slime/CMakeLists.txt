foreach(name feel session gym levels)
  carom_test(slime_${name} SOURCES ${name}.c LIBRARIES carom::slime)
endforeach()
carom_test(slime_corners SOURCES corners.c audit.c LIBRARIES carom::slime)

carom_test_program(slime_soak SOURCES soak.c audit.c LIBRARIES carom::slime)
add_test(NAME slime_soak COMMAND slime_soak 10000)
carom_test_program(bench_slime SOURCES ../bench/slime.c LIBRARIES carom::slime)
