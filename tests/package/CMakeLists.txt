# Carom as others get it. `make` builds, installs and packs a copy of the source in a scratch
# folder, and deletes the copy and its build; each other script then uses what is left.

function(package_test name)
  add_test(NAME package_${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh)
  set_tests_properties(package_${name} PROPERTIES LABELS package TIMEOUT 1200 ${ARGN})
endfunction()

package_test(make FIXTURES_SETUP package COST 1000)
package_test(clean FIXTURES_CLEANUP package)
foreach(name IN ITEMS archives fetch game headers physics pool programs recipes shared)
  package_test(${name} FIXTURES_REQUIRED package)
endforeach()

# The outsider's programs are built here too, so that the linters see them.
carom_test_program(outsider_swap SOURCES physics/swap.c LIBRARIES carom::physics)
carom_test_program(outsider_train SOURCES physics/train.c LIBRARIES carom::slime)
carom_test_program(outsider_pool SOURCES pool/rack.c LIBRARIES carom::pool)
