// The games that carom-sim match plays, one line each: SIM_MATCH_GAME(name) stands for the function
// sim_match_name. This list is included wherever it is needed, so it has no guard.
SIM_MATCH_GAME(pool)
SIM_MATCH_GAME(slime)
