cmake_minimum_required(VERSION 3.24)
project(game LANGUAGES CXX)
enable_testing()
set(CMAKE_CXX_STANDARD 14) # The target must raise this.

add_subdirectory(tacmap)

add_executable(game game.cpp)
target_link_libraries(game PRIVATE tacmap::tacmap)

include(footprint.cmake)
expect_one_target(tacmap)
