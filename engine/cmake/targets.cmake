# C17, and arithmetic that gives the same bits under every compiler and optimisation level.
function(carom_language target)
  set_target_properties(${target} PROPERTIES
    C_STANDARD 17 C_STANDARD_REQUIRED ON POSITION_INDEPENDENT_CODE ON)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno)
  endif()
  # Unoptimised code calls MinGW's sqrt, which rounds twice and so gives other bits.
  if(MINGW)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Debug>:-Og>)
  endif()
endfunction()

# For the product's own source: the above, and strict type checks.
function(carom_product target)
  carom_language(${target})
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
      $<$<BOOL:${CAROM_STRICT}>:-Werror>)
  endif()
endfunction()
