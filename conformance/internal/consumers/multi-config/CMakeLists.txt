# Has what tacmap's presets ask for: a target named demo, and a test. Each runs a program that leaves a file behind.
cmake_minimum_required(VERSION 3.25)
project(stand_in LANGUAGES CXX)

add_executable(leave_file leave_file.cpp)
add_custom_target(demo COMMAND leave_file "${PROJECT_BINARY_DIR}/ran" VERBATIM)
enable_testing()
add_test(NAME runs COMMAND leave_file "${PROJECT_BINARY_DIR}/ran")
