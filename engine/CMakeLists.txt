add_subdirectory(physics)
if(CAROM_APP)
  add_subdirectory(gfx)
endif()
