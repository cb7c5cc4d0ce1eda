# The players' side of online play that all games share.
foreach(name address seats room)
  carom_test(online_${name} SOURCES ${name}.c
    LIBRARIES carom::online carom_network server_test_client)
  target_include_directories(test_online_${name} PRIVATE ${PROJECT_SOURCE_DIR}/engine/online/src)
endforeach()

carom_phone_test(online_window SOURCES window.c LIBRARIES server_test_client)
target_include_directories(test_online_window PRIVATE ${PROJECT_BINARY_DIR}/games)
