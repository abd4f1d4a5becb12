cmake_minimum_required(VERSION 3.24)
project(game LANGUAGES CXX)
enable_testing()

include(FetchContent)
FetchContent_Declare(tacmap GIT_REPOSITORY "${TACMAP_URL}" GIT_TAG main)
FetchContent_MakeAvailable(tacmap)

add_executable(game game.cpp)
target_link_libraries(game PRIVATE tacmap::tacmap)

include(footprint.cmake)
expect_one_target("${tacmap_SOURCE_DIR}")
