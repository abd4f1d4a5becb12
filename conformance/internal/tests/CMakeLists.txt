file(GLOB test_sources CONFIGURE_DEPENDS *_test.cpp)

# Each of these replaces something for its whole program.
foreach(name allocation assertion)
  list(FILTER test_sources EXCLUDE REGEX "/${name}_test\\.cpp$")
  add_executable(tacmap-${name}-tests ${name}_test.cpp)
  target_link_libraries(tacmap-${name}-tests PRIVATE tacmap::tacmap Catch2::Catch2WithMain)
  add_test(NAME ${name} COMMAND tacmap-${name}-tests)
endforeach()

add_executable(tacmap-tests ${test_sources})
target_link_libraries(tacmap-tests PRIVATE tacmap-operations Catch2::Catch2WithMain)
set_source_files_properties(vectors_test.cpp PROPERTIES
  COMPILE_DEFINITIONS "TACMAP_VECTORS_DIR=\"${PROJECT_SOURCE_DIR}/conformance/vectors\"")
add_test(NAME library COMMAND tacmap-tests)
