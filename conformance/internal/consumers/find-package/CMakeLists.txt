cmake_minimum_required(VERSION 3.16)
project(game LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 14) # The target must raise this.

find_package(tacmap ${WANTED_VERSION} CONFIG REQUIRED)
message(STATUS "Found tacmap ${tacmap_VERSION} in ${tacmap_DIR}")

add_executable(game game.cpp)
target_link_libraries(game PRIVATE tacmap::tacmap)
