# A project in C alone, which finds the installed library.
cmake_minimum_required(VERSION 3.16...3.25)
project(consumer LANGUAGES C)

find_package(tacmap CONFIG REQUIRED)
add_executable(tests ../tests.c)
target_link_libraries(tests PRIVATE tacmap::tacmap_c)
