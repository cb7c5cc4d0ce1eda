add_library(pool_record STATIC
  boards.c copies.c csv.c index.c names.c rating.c record.c scan.c summary.c tally.c)
carom_product(pool_record)
target_link_libraries(pool_record PUBLIC pool_files)

if(CAROM_APP)
  add_library(pool_record_ui STATIC
    ui/charts.c ui/list_pages.c ui/menu_page.c ui/plot_pages.c ui/screen.c)
  carom_product(pool_record_ui)
  target_link_libraries(pool_record_ui PUBLIC pool_record carom::app PRIVATE carom::window)
endif()
