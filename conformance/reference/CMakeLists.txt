add_library(tacmap-operations STATIC
  basic_operations.cpp client_operations.cpp json_io.cpp map_operations.cpp overlay_operations.cpp
  panel_operations.cpp protocol.cpp radar_operations.cpp server_operations.cpp)
target_include_directories(tacmap-operations PUBLIC .)
target_link_libraries(tacmap-operations PUBLIC tacmap::tacmap nlohmann_json::nlohmann_json)

add_executable(tacmap-adapter main.cpp)
target_link_libraries(tacmap-adapter PRIVATE tacmap-operations)
