# Run by scripts/determinism and not by CTest: the pinned bits are those of glibc's libm on x86-64.
carom_test_program(pinned_hash SOURCES pinned_hash.c LIBRARIES soak_cases pool_batch carom::slime)
