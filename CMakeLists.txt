cmake_minimum_required(VERSION 3.16...3.25)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/tacmap/core/version.hpp)
file(STRINGS include/tacmap/core/version.hpp tacmap_version REGEX "^#define TACMAP_VERSION_(MAJOR|MINOR|PATCH) ")
string(REGEX REPLACE "#define [A-Z_]+ ([0-9]+)[^;]*" "\\1" tacmap_version "${tacmap_version}")
string(REPLACE ";" "." tacmap_version "${tacmap_version}")
project(tacmap VERSION ${tacmap_version} DESCRIPTION "Minimaps, radars, pings and attack alerts for games" LANGUAGES CXX)

add_library(tacmap INTERFACE)
add_library(tacmap::tacmap ALIAS tacmap)
target_include_directories(tacmap INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_compile_features(tacmap INTERFACE cxx_std_17)

option(TACMAP_C "Build the C API as the library tacmap_c" OFF)
if(TACMAP_C)
  include(cmake/tacmap_c.cmake)
endif()

# As a subproject, that is all.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" tacmap_is_top_level)
option(TACMAP_INSTALL "Add the rules that install tacmap" ${tacmap_is_top_level})
if(TACMAP_INSTALL)
  include(cmake/install.cmake)
endif()
if(tacmap_is_top_level)
  include(cmake/development.cmake)
endif()
