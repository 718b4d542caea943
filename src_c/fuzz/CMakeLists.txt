set(TOTAL10_FUZZ_SECONDS 3 CACHE STRING "How long ctest runs each fuzz target")

foreach(target games text solver advice expressions exercises judge batch)
  add_executable(fuzz_${target} fuzz_${target}.c)
  target_compile_options(fuzz_${target} PRIVATE -fsanitize=fuzzer)
  target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz_${target} total10)
  add_test(NAME fuzz_${target}
           COMMAND fuzz_${target} -seed=1 -len_control=0 -max_total_time=${TOTAL10_FUZZ_SECONDS})
endforeach()
