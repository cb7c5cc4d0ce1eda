add_subdirectory(core)
if(CAROM_APP)
  add_subdirectory(ui)
endif()
