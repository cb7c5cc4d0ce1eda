add_subdirectory(core)
add_subdirectory(rules)
add_subdirectory(computer)
add_subdirectory(agent)
add_subdirectory(review)
add_subdirectory(files)
add_subdirectory(api)
add_subdirectory(challenges)
add_subdirectory(fit)
add_subdirectory(online)
add_subdirectory(record)
if(NOT CAROM_APP)
  return()
endif()
add_subdirectory(scene)

# The parts of the window code that run without a window.
add_library(pool_play STATIC
  play/aim.c play/camera_rig.c play/cue_choice.c play/guide.c play/history.c play/pending_shot.c
  play/foresight.c play/resetting.c play/playback.c play/remote_aim.c play/sounds.c play/trace.c
  modes/practice_history.c
  input/pointer_aim.c input/real_stroke.c input/touch.c
  hud/rects.c hud/touch/rects.c)
carom_product(pool_play)
target_link_libraries(pool_play PUBLIC pool_rules pool_online pool_view carom::app)

add_library(pool_ui STATIC game.c requests.c screen_rects.c
  play/advice.c play/computer_turn.c play/mode.c play/prefs.c play/replay.c play/scoreboard.c
  play/session.c play/session_commands.c play/table_choice.c play/family_prefs.c

  modes/match_mode.c modes/match_scoreboard.c modes/modes.c modes/practice_mode.c
  modes/online_mode.c modes/online_play.c modes/match_clock.c

  setup/command_line.c setup/match_page.c setup/new_match.c setup/rack_picture.c setup/rule_sets.c
  setup/rules_page.c setup/table_picker.c setup/terms.c setup/explanation.c

  storage/open_dialog.c storage/opening.c storage/saving.c storage/sharing.c
  storage/storage.c storage/unsaved_dialog.c

  challenges/challenges.c challenges/play/challenger.c challenges/play/exercises.c
  challenges/play/fixtures.c challenges/play/lesson_words.c challenges/play/marks.c
  challenges/screen/bracket.c challenges/screen/diagram.c challenges/screen/drill_pages.c
  challenges/screen/emblems.c challenges/screen/home_page.c challenges/screen/knockout_pages.c
  challenges/screen/ladder_page.c challenges/screen/player_page.c challenges/screen/tiles.c

  input/bindings.c input/controls.c input/keys.c input/pointer.c input/real_cueing.c

  hud/cards.c hud/debug.c hud/dialogs.c hud/hud.c hud/messages.c hud/overlay.c hud/pause_menu.c
  hud/picture.c hud/replay_bar.c hud/shot_log.c hud/stroke_widgets.c hud/table_drawing.c hud/tips.c
  hud/bars.c hud/help.c hud/shot_clock.c hud/stroke_overlay.c hud/online_hud.c
  hud/marks/cannon.c hud/marks/label.c hud/marks/magnifier.c hud/marks/stroke_trace.c hud/marks/values.c
  hud/touch/hud.c hud/touch/icons.c hud/touch/popups.c hud/touch/sliders.c hud/touch/toolbar.c
  hud/touch/tool_button.c)
carom_product(pool_ui)
target_link_libraries(pool_ui PUBLIC pool_play pool_record_ui pool_computer pool_files pool_scene carom::app carom::platform
  PRIVATE pool_agent pool_challenges carom::online carom::window)
add_subdirectory(study)
carom_add_game(pool_game pool_ui)
