tacmap_find(nlohmann_json "the adapter and the tests (nlohmann-json3-dev)")
if(NOT nlohmann_json_FOUND)
  return()
endif()
add_subdirectory(reference)

# With no version: Debian has 2, Ubuntu has 3, and a range over both matches neither.
tacmap_find(Catch2 "the tests (catch2)")
if(Catch2_FOUND)
  add_subdirectory(tests)
endif()
