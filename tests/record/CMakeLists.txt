carom_test(record SOURCES record.c LIBRARIES pool_record PkgConfig::jansson)
target_compile_definitions(test_record PRIVATE SIM="$<TARGET_FILE:carom-sim>")
add_dependencies(test_record carom-sim)

if(CAROM_APP)
  carom_phone_test(record_window SOURCES window.c LIBRARIES carom::store)
endif()
