add_subdirectory(pool)
