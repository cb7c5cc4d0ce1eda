carom_test(audio_mixer SOURCES mixer.c LIBRARIES carom::audio carom::physics PkgConfig::openal)
target_include_directories(test_audio_mixer PRIVATE ${PROJECT_SOURCE_DIR}/engine/audio/src)
target_compile_definitions(test_audio_mixer PRIVATE AL_ALEXT_PROTOTYPES)

# OpenAL Soft's wave writer is a playback device that a test can listen to.
set(recording ${CMAKE_CURRENT_BINARY_DIR}/recording.wav)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/wave.conf "sample-type=int16\n[wave]\nfile=${recording}\n")
carom_test(audio_device SOURCES device.c LIBRARIES carom::audio)
target_compile_definitions(test_audio_device PRIVATE RECORDING="${recording}")
set_tests_properties(audio_device PROPERTIES TIMEOUT 60
  ENVIRONMENT "ALSOFT_DRIVERS=wave;ALSOFT_CONF=${CMAKE_CURRENT_BINARY_DIR}/wave.conf")
set_tests_properties(audio_mixer PROPERTIES ENVIRONMENT ALSOFT_DRIVERS=null)

# With an empty configuration ALSA has no device, on any machine, and would say so.
carom_test_program(audio_absent SOURCES absent.c LIBRARIES carom::audio)
add_test(NAME audio_absent COMMAND audio_absent)
set_tests_properties(audio_absent PROPERTIES FAIL_REGULAR_EXPRESSION "."
  ENVIRONMENT "ALSOFT_DRIVERS=alsa;ALSA_CONFIG_PATH=/dev/null")
