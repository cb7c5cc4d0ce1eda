add_library(hockey STATIC hockey.c)
carom_product(hockey)
target_link_libraries(hockey PRIVATE carom::app)
carom_add_game(hockey_game hockey)
