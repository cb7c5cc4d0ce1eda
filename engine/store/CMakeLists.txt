add_library(carom_store STATIC
  src/backup_export.c src/backup_import.c src/best_scores.c src/result_line.c src/results.c
  src/error.c src/files.c src/json_fields.c src/json_stream.c src/settings.c src/writer.c)
add_library(carom::store ALIAS carom_store)
carom_product(carom_store)
target_include_directories(carom_store PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(carom_store PRIVATE carom::platform PkgConfig::jansson $<$<NOT:$<BOOL:${MSVC}>>:m>)
