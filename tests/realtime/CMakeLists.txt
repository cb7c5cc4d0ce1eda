carom_test(realtime SOURCES realtime.c LIBRARIES carom::slime hockey_core)

add_library(rollback_network STATIC network.c players.c)
carom_language(rollback_network)
target_include_directories(rollback_network PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(rollback_network PUBLIC server_games)

carom_test(rollback SOURCES rollback.c LIBRARIES rollback_network)

if(CAROM_APP)
  carom_window_test(agents SOURCES agents.c LIBRARIES carom::slime hockey_core pool_agent)
endif()

if(CAROM_APP AND CAROM_SERVER)
  carom_phone_test(rollback_windows SOURCES windows.c slow_link.c
    LIBRARIES server_test_client carom::platform)
endif()
