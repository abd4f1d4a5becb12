# The C and C++ hosts of the languages benchmark, as one library that Program.cs loads. run.sh builds it.
cmake_minimum_required(VERSION 3.16)
project(tacmap_languages C CXX)

set(TACMAP_C ON CACHE BOOL "")
set(BUILD_SHARED_LIBS ON)
add_subdirectory(../.. tacmap)

# scenes.hpp includes Google Benchmark's header.
find_package(benchmark CONFIG REQUIRED)

add_library(hosts SHARED c_host.c cpp_host.cpp)
target_link_libraries(hosts PRIVATE tacmap::tacmap tacmap::tacmap_c benchmark::benchmark)
# As in a program, the C++ host's calls into the headers must not go through the dynamic linker.
set_target_properties(hosts PROPERTIES VISIBILITY_INLINES_HIDDEN ON)
