foreach(name batch shots thinking racks)
  carom_test(computer_${name} SOURCES ${name}.c LIBRARIES pool_computer)
  # Tests run side by side; those that are about threads ask for their own number.
  set_tests_properties(computer_${name} PROPERTIES
    ENVIRONMENT "OMP_NUM_THREADS=1;OMP_WAIT_POLICY=passive")
endforeach()
