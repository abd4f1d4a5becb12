file(GLOB test_sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(tacmap-tests ${test_sources})
target_link_libraries(tacmap-tests PRIVATE tacmap-operations Catch2::Catch2WithMain)
set_source_files_properties(vectors_test.cpp PROPERTIES
  COMPILE_DEFINITIONS "TACMAP_VECTORS_DIR=\"${PROJECT_SOURCE_DIR}/conformance/vectors\"")
add_test(NAME library COMMAND tacmap-tests)
