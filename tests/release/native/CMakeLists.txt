# LIBRARY is today's src_c, and RELEASED the folder of the release's headers.
cmake_minimum_required(VERSION 3.16)
project(released_programs LANGUAGES C)

set(CMAKE_C_STANDARD 11)
# The generator expression keeps a folder for the configuration out of the path.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bin>)
# A shared library, since a call that it no longer exports is a break too.
set(BUILD_SHARED_LIBS ON CACHE BOOL "")
add_subdirectory(${LIBRARY} library)

if(MSVC)
  add_compile_options(/we4028 /we4113 /we4133)
else()
  add_compile_options(-Werror=incompatible-pointer-types -Werror=implicit-function-declaration)
endif()
foreach(source program layout)
  foreach(header released today)
    add_executable(${source}-${header} ${source}.c)
    target_link_libraries(${source}-${header} PRIVATE total10::total10)
  endforeach()
  target_include_directories(${source}-released BEFORE PRIVATE ${RELEASED})
endforeach()
