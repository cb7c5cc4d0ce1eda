carom_test(hockey SOURCES play.c LIBRARIES carom::app)
target_include_directories(test_hockey PRIVATE ${PROJECT_SOURCE_DIR}/games)
carom_window_test(hockey_window SOURCES window.c)
