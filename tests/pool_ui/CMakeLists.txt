carom_test(pool_aim SOURCES aim.c LIBRARIES pool_play)
carom_test(pool_guide SOURCES guide.c LIBRARIES pool_play)
carom_test(pool_history SOURCES history.c LIBRARIES pool_play)
carom_test(pool_pending_shot SOURCES pending_shot.c LIBRARIES pool_play)
carom_test(pool_pointer_aim SOURCES pointer_aim.c LIBRARIES pool_play)
carom_test(pool_camera_rig SOURCES camera_rig.c LIBRARIES pool_play)
carom_test(pool_playback SOURCES playback.c LIBRARIES pool_play)
carom_test(pool_real_cue SOURCES real_cue.c LIBRARIES pool_play pool_files)
carom_test(pool_games SOURCES games.c LIBRARIES pool_play)
carom_test(pool_touch SOURCES touch.c LIBRARIES pool_play)
carom_test(pool_real_stroke SOURCES real_stroke.c LIBRARIES pool_play)
target_include_directories(test_pool_real_stroke PRIVATE ${PROJECT_SOURCE_DIR}/engine/app/src)
carom_test(pool_own_drills SOURCES own_drills.c LIBRARIES pool_study)

foreach(part mouse keys history)
  carom_window_test(pool_window_${part} SOURCES window_${part}.c player.c
                    LIBRARIES pool_play pool_files carom::app)
endforeach()
carom_phone_test(pool_phone SOURCES phone.c player.c LIBRARIES pool_play pool_files carom::app)
carom_phone_test(pool_window_cue SOURCES window_cue.c player.c
                 LIBRARIES pool_play pool_files carom::app)
carom_phone_test(pool_window_setup SOURCES window_setup.c player.c
                 LIBRARIES pool_play pool_files carom::app)
carom_phone_test(pool_window_games SOURCES window_games.c player.c
                 LIBRARIES pool_play pool_files carom::app)
carom_phone_test(pool_window_review SOURCES window_review.c player.c LIBRARIES pool_study)
if(CAROM_SERVER)
  carom_phone_test(pool_window_online SOURCES window_online.c player.c
                   LIBRARIES pool_play pool_files carom::app server_test_client)
endif()
