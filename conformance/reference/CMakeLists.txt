# Objects and not an archive, because nothing names a family of operations: each adds itself.
file(GLOB families CONFIGURE_DEPENDS *_operations.cpp)
add_library(tacmap-operations OBJECT ${families} json_io.cpp protocol.cpp)
target_include_directories(tacmap-operations PUBLIC .)
target_link_libraries(tacmap-operations PUBLIC tacmap::tacmap nlohmann_json::nlohmann_json)

# As one unit it compiles in a third of the time. The parser stays apart, so that a change to a header spares it.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set_target_properties(tacmap-operations PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  set_source_files_properties(json_io.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

add_executable(tacmap-adapter main.cpp)
target_link_libraries(tacmap-adapter PRIVATE tacmap-operations)
