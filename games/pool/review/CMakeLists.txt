add_library(pool_review STATIC
  aim_scan.c analysis.c chance.c comment.c phrases.c rating.c review.c summary.c variants.c
  verdict.c)
carom_product(pool_review)
target_link_libraries(pool_review PUBLIC pool_computer)
