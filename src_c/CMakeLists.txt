cmake_minimum_required(VERSION 3.16)

file(STRINGS include/total10.h version_line REGEX "^#define T10_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
file(STRINGS include/total10.h abi_line REGEX "^#define T10_ABI ")
string(REGEX MATCH "[0-9]+$" abi "${abi_line}")
project(total10 VERSION ${version} DESCRIPTION "Solver and advice for the card game Total 10"
        LANGUAGES C)

option(BUILD_SHARED_LIBS "Build a shared library rather than a static one" OFF)
option(TOTAL10_TESTS "Build the tests" OFF)
option(TOTAL10_FUZZ "Build the libFuzzer targets (Clang)" OFF)
option(TOTAL10_WERROR "Treat warnings as errors" OFF)

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR AND NOT CMAKE_BUILD_TYPE
   AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
if(MSVC)
  add_compile_options(/W3 /utf-8 /D_CRT_SECURE_NO_WARNINGS $<$<BOOL:${TOTAL10_WERROR}>:/WX>)
else()
  file(STRINGS flags.txt flags REGEX "^-")
  add_compile_options(${flags} -Wpedantic -Wvla $<$<BOOL:${TOTAL10_WERROR}>:-Werror>)
endif()

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

file(GLOB sources RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS */*.c)
list(FILTER sources INCLUDE REGEX "^(base|sums|solver|batch|net|advice|games|bots|exercises)/")
add_library(total10 ${sources})
add_library(total10::total10 ALIAS total10)
target_include_directories(total10 PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                          $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
file(READ net/weights.bin weights HEX)
string(REGEX REPLACE "(..)" "0x\\1," weights "${weights}")
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/weights.inc CONTENT "${weights}\n")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS net/weights.bin)
target_include_directories(total10 PRIVATE . ${PROJECT_BINARY_DIR})
set_target_properties(total10 PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${abi}
                      C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
if(BUILD_SHARED_LIBS)
  target_compile_definitions(total10 PRIVATE T10_BUILD_SHARED)
endif()
if(NOT MSVC AND NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
  # Some systems give a thread only 128 KB of stack.
  target_compile_options(total10 PRIVATE -Wframe-larger-than=40960)
endif()
if(UNIX)
  target_link_libraries(total10 PRIVATE m)
  set(private_libs -lm)
endif()

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/total10)
install(TARGETS total10 EXPORT total10)
install(FILES include/total10.h TYPE INCLUDE)
install(EXPORT total10 NAMESPACE total10:: FILE total10-config.cmake DESTINATION ${package_dir})
# The sources of a program mostly compile against a later release; the changelog has the rest.
write_basic_package_version_file(total10-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/total10-config-version.cmake DESTINATION ${package_dir})

# Paths relative to the .pc file hold wherever `cmake --install --prefix` puts it.
file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/total10.pc.in total10.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/total10.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(TOTAL10_TESTS OR TOTAL10_FUZZ)
  enable_testing()
  # Windows finds a DLL beside the program.
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
if(TOTAL10_TESTS)
  add_subdirectory(tests)
endif()
if(TOTAL10_FUZZ)
  target_compile_options(total10 PRIVATE -fsanitize=fuzzer-no-link)
  add_subdirectory(fuzz)
endif()
