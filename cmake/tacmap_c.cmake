# The C API as a library: static, or shared with BUILD_SHARED_LIBS. It needs no C++ run-time library.
set(c_base_header "${CMAKE_CURRENT_LIST_DIR}/../include/tacmap/c/base.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${c_base_header}")
file(STRINGS "${c_base_header}" abi_line REGEX "TACMAP_ABI_VERSION = [0-9]+")
string(REGEX MATCH "[0-9]+" abi_version "${abi_line}")

add_library(tacmap_c "${CMAKE_CURRENT_LIST_DIR}/tacmap_c.cpp")
add_library(tacmap::tacmap_c ALIAS tacmap_c)
target_include_directories(tacmap_c PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_compile_features(tacmap_c PRIVATE cxx_std_17)
set_target_properties(tacmap_c PROPERTIES
  CXX_VISIBILITY_PRESET hidden
  VISIBILITY_INLINES_HIDDEN ON
  POSITION_INDEPENDENT_CODE ON
  DEFINE_SYMBOL TACMAP_C_EXPORTS
  SOVERSION "${abi_version}")

if(NOT MSVC)
  target_compile_options(tacmap_c PRIVATE -fno-exceptions -fno-rtti -fno-threadsafe-statics -U_GLIBCXX_ASSERTIONS)
endif()
if(WIN32 AND BUILD_SHARED_LIBS)
  # The bindings load tacmap_c.dll, and MinGW would put "lib" before that.
  set_target_properties(tacmap_c PROPERTIES PREFIX "")
endif()
if(UNIX AND NOT APPLE)
  target_link_libraries(tacmap_c PRIVATE m)
  # Hidden visibility leaves the standard library's templates exported. The version script hides those too.
  if(BUILD_SHARED_LIBS AND NOT EMSCRIPTEN)
    target_link_options(tacmap_c PRIVATE
      "LINKER:--as-needed" "LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/tacmap_c.map")
  endif()
endif()
