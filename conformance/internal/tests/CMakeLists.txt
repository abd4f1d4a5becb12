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
target_compile_definitions(tacmap-tests PRIVATE "TACMAP_VECTORS_DIR=\"${PROJECT_SOURCE_DIR}/conformance/vectors\"")
# Most of a test's compile time goes on Catch2 and the headers.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set_target_properties(tacmap-tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 9)
endif()
add_test(NAME library COMMAND tacmap-tests)
