carom_test_program(pinned_hash SOURCES pinned_hash.c ../golf/strokes.c
  LIBRARIES golf_core soak_cases pool_challenges pool_review pool_batch carom::slime hockey_frames
    pinball_autoplay)
add_test(NAME pinned_hash COMMAND pinned_hash 2)
