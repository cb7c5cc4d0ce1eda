add_library(pool_agent STATIC agent.c)
carom_product(pool_agent)
target_link_libraries(pool_agent PUBLIC pool_computer)
