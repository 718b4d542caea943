cmake_minimum_required(VERSION 3.16)
project(total10_examples LANGUAGES C CXX)

set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 11)

find_package(total10 0.3 REQUIRED)

add_executable(coach coach.c)
target_link_libraries(coach PRIVATE total10::total10)

add_executable(rounds rounds.c)
target_link_libraries(rounds PRIVATE total10::total10)

add_executable(odds odds.cpp)
target_link_libraries(odds PRIVATE total10::total10)
