add_library(carom_physics STATIC
  src/advance.c src/bodies.c src/copy.c src/fixtures.c src/ledges.c src/math.c src/path.c
  src/query.c src/status.c src/turning_bodies.c src/validate.c src/version.c src/world.c
  src/course/course.c src/course/course_end.c src/course/meetings.c src/course/plain_impact.c
  src/course/play.c
  src/detection/air_gap.c src/detection/arms.c src/detection/boxes.c src/detection/broad_phase.c
  src/detection/contact_time.c src/detection/grid.c src/detection/hull.c src/detection/predict.c
  src/detection/enclosure.c src/detection/path_end.c src/detection/touches.c
  src/motion/cloth.c src/motion/driven.c src/motion/flight.c src/motion/phase.c src/motion/rolling.c
  src/motion/sleep.c src/motion/support.c src/motion/tick.c src/motion/turning.c
  src/pile/calls.c src/pile/contacts.c src/pile/forces.c src/pile/members.c src/pile/paths.c
  src/pile/solver.c src/pile/spinners.c src/pile/step.c src/pile/velocities.c
  src/response/air_impact.c src/response/cluster.c src/response/collapse.c src/response/impact.c
  src/response/rattle.c src/response/slow_contact.c src/response/spring_lanes.c
  src/response/springs.c src/response/surface.c src/response/turning_law.c
  src/save/save.c src/save/soundness.c
  src/walls/catch.c src/walls/chain.c src/walls/follow.c src/walls/gate.c src/walls/tree.c
  src/zones/along_wall.c src/zones/area.c src/zones/edges.c src/zones/ground.c src/zones/slope.c
  src/zones/zones.c)
add_library(carom::physics ALIAS carom_physics)
carom_product(carom_physics)
set_target_properties(carom_physics PROPERTIES C_VISIBILITY_PRESET hidden)
target_compile_definitions(carom_physics PRIVATE CAROM_MAJOR=${PROJECT_VERSION_MAJOR}
  CAROM_MINOR=${PROJECT_VERSION_MINOR} CAROM_PATCH=${PROJECT_VERSION_PATCH})
target_include_directories(carom_physics PRIVATE src PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(carom_physics PUBLIC $<$<NOT:$<BOOL:${MSVC}>>:m>)
# Public, because programs compile the headers' inline functions, and fusing changes their bits.
target_compile_options(carom_physics PUBLIC $<$<NOT:$<BOOL:${MSVC}>>:-ffp-contract=off>)

# Each group is compiled as one unit. So the event loop is inlined across files without link-time
# optimisation, which would tie the installed library to one compiler.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set_target_properties(carom_physics PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  set_source_files_properties(src/advance.c src/bodies.c src/math.c src/path.c
    src/course/course.c src/course/course_end.c src/course/meetings.c src/course/plain_impact.c
    src/course/play.c
    src/detection/broad_phase.c src/detection/contact_time.c src/detection/hull.c
    src/detection/grid.c src/detection/path_end.c src/detection/predict.c
    src/motion/cloth.c src/motion/driven.c src/motion/phase.c
    src/response/cluster.c src/response/impact.c src/response/surface.c
    PROPERTIES UNITY_GROUP events)
endif()
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  # Measured: GCC packs x and y where that stalls on the stores that wrote them apart.
  # It also takes whatever lies behind many branches for rare, and makes that small and slow.
  target_compile_options(carom_physics PRIVATE -fno-semantic-interposition -fno-tree-slp-vectorize
    --param=hot-bb-frequency-fraction=1000000)
endif()
if(CMAKE_C_COMPILER_ID MATCHES Clang) # a hint to unroll a loop may go unused
  target_compile_options(carom_physics PRIVATE -Wno-pass-failed)
endif()
if(EMSCRIPTEN) # for the box filter; x and y stay apart here too
  set_target_properties(carom_physics PROPERTIES POSITION_INDEPENDENT_CODE OFF)
  target_compile_options(carom_physics PRIVATE -msimd128 -fno-slp-vectorize)
  set_source_files_properties(src/response/spring_lanes.c PROPERTIES COMPILE_OPTIONS -fslp-vectorize)
endif()
