# The parts that run without a window.
add_library(pool_study STATIC excerpt.c goal.c own_drills.c rects.c)
carom_product(pool_study)
target_link_libraries(pool_study PUBLIC pool_play pool_files PRIVATE carom::platform)

target_sources(pool_ui PRIVATE drill_list.c graph.c look.c paths.c review_job.c reviewed.c screen.c
  shot_cards.c study.c summary.c try_mode.c)
target_link_libraries(pool_ui PUBLIC pool_study pool_review)
