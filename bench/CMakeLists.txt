tacmap_find(benchmark "the benchmarks (libbenchmark-dev)")
if(NOT benchmark_FOUND)
  return()
elseif(MSVC)
  message(STATUS "The benchmarks need GCC or Clang: skipping them")
  return()
endif()
tacmap_find(glm "GLM as a peer in the benchmarks (libglm-dev)")
tacmap_find(Eigen3 "Eigen as a peer in the benchmarks (libeigen3-dev)")

# Unless told otherwise, the build that engines ship.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CXX_FLAGS MATCHES "-O")
  add_compile_options(-O2 -DNDEBUG)
endif()
# Where a short loop happens to start can halve its speed, on either side of a ratio.
add_compile_options(-falign-loops=64)

set(peers peers/loops.cpp peers/copy.cpp)
link_libraries(tacmap::tacmap benchmark::benchmark)
if(glm_FOUND)
  list(APPEND peers peers/glm.cpp)
  link_libraries(glm::glm)
  add_compile_definitions(TACMAP_BENCH_GLM)
endif()
if(Eigen3_FOUND)
  list(APPEND peers peers/eigen.cpp)
  link_libraries(Eigen3::Eigen)
  add_compile_definitions(TACMAP_BENCH_EIGEN)
endif()

find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(imgui QUIET IMPORTED_TARGET imgui)
endif()
if(imgui_FOUND)
  list(APPEND peers peers/imgui.cpp)
  link_libraries(PkgConfig::imgui)
  add_compile_definitions(TACMAP_BENCH_IMGUI)
else()
  tacmap_missing(imgui "Dear ImGui as a peer in the benchmarks (libimgui-dev, libstb-dev, pkg-config)")
endif()

file(GLOB cases CONFIGURE_DEPENDS *.cpp)
add_library(tacmap-bench-cases OBJECT ${cases})
add_executable(tacmap-bench ${peers} $<TARGET_OBJECTS:tacmap-bench-cases>)
add_test(NAME bench-results-agree COMMAND tacmap-bench --benchmark_min_time=0)

# The same tacmap against peers that get every flag.
add_executable(tacmap-bench-native EXCLUDE_FROM_ALL ${peers} $<TARGET_OBJECTS:tacmap-bench-cases>)
target_compile_options(tacmap-bench-native PRIVATE -O3 -march=native)

# A debug build, with assertions.
add_executable(tacmap-bench-debug EXCLUDE_FROM_ALL ${peers} ${cases})
target_compile_options(tacmap-bench-debug PRIVATE -O0 -UNDEBUG)
