foreach(name puzzle progress knockout)
  carom_test(challenges_${name} SOURCES ${name}.c LIBRARIES pool_challenges)
endforeach()

if(CAROM_APP)
  carom_test(challenges_settable SOURCES settable.c LIBRARIES pool_challenges pool_play)
  carom_phone_test(challenges_window SOURCES window.c ../pool_ui/player.c
                   LIBRARIES pool_challenges pool_play carom::app)
endif()
