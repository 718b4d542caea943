foreach(topic games cards rules solver back_ends expressions subsets exercises judge advice batch)
  add_executable(test_${topic} test_${topic}.c)
  target_link_libraries(test_${topic} total10)
endforeach()
foreach(topic games cards rules solver back_ends expressions subsets exercises judge advice)
  add_test(NAME ${topic} COMMAND test_${topic})
endforeach()

# This one looks inside the library, so it is built from the sources.
add_executable(test_makes test_makes.c ../base/memo.c ../sums/expression.c)
target_include_directories(test_makes PRIVATE .. ../include)
add_test(NAME makes COMMAND test_makes)

# A kernel that this processor lacks is skipped; "none" is a name that no kernel has.
foreach(kernel avx512 avx2 neon portable none)
  add_test(NAME batch_${kernel} COMMAND test_batch ${kernel})
  set_tests_properties(batch_${kernel} PROPERTIES ENVIRONMENT TOTAL10_KERNEL=${kernel}
                                                  SKIP_RETURN_CODE 77)
endforeach()

find_package(Threads)
if(CMAKE_USE_PTHREADS_INIT)
  add_executable(test_threads test_threads.c)
  target_link_libraries(test_threads total10 Threads::Threads)
  add_test(NAME threads COMMAND test_threads)
endif()
