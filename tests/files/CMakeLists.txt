foreach(name autosave formats layouts links version_1)
  carom_test(files_${name} SOURCES ${name}.c LIBRARIES pool_files)
endforeach()
carom_test_program(link_tool SOURCES link_tool.c LIBRARIES pool_files)
carom_test(files_version_2 SOURCES version_2.c LIBRARIES pool_challenges pool_review)

if(CAROM_APP)
  carom_test(files_settings_2_0 SOURCES settings_2_0.c
    LIBRARIES pool_ui slime_ui golf_ui golf_core carom::online carom::app carom::window)
  target_include_directories(test_files_settings_2_0 PRIVATE
    ${PROJECT_SOURCE_DIR}/engine/app/src ${PROJECT_SOURCE_DIR}/engine/online/src)
endif()
