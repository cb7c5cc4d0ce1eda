add_library(bench_c_steps MODULE EXCLUDE_FROM_ALL c_steps.c)
carom_language(bench_c_steps)
target_link_libraries(bench_c_steps PRIVATE carom::slime hockey_core)
target_link_options(bench_c_steps PRIVATE LINKER:--exclude-libs,ALL) # as the package's library
