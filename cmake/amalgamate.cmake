# Joins include/tacmap/ into include/single/tacmap.hpp.
#
#   cmake -P cmake/amalgamate.cmake               writes the file; -DOUTPUT=PATH puts it elsewhere
#   cmake -DCHECK=ON -P cmake/amalgamate.cmake    writes nothing, and fails if the file is stale
#
# Any line that starts like a directive counts as one. Source text is always quoted, and never passes through a list
# or a macro, which would read its semicolons, brackets and backslashes.
cmake_minimum_required(VERSION 3.16...3.25)

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/.." ABSOLUTE)
set(sources "${root}/include/tacmap")
set(single "${root}/include/single/tacmap.hpp")
if(OUTPUT)
  set(single "${OUTPUT}")
endif()

function(read_text path result)
  file(READ "${path}" first_bytes LIMIT 3 HEX)
  if(first_bytes STREQUAL "efbbbf")
    file(READ "${path}" text OFFSET 3)
  else()
    file(READ "${path}" text)
  endif()
  string(REPLACE "\r\n" "\n" text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Moves what comes before the next directive of interest from `rest` to `before`, and the directive to `directive`.
function(take_directive)
  string(REGEX MATCH "\n[ \t]*#[ \t]*(include|if|elif|else|endif)[^\n]*" directive "${rest}")
  set(before "${rest}")
  set(after "")
  if(NOT directive STREQUAL "")
    string(FIND "${rest}" "${directive}" start)
    string(LENGTH "${directive}" length)
    math(EXPR end "${start} + ${length}")
    string(SUBSTRING "${rest}" 0 ${start} before)
    string(SUBSTRING "${rest}" ${end} -1 after)
  endif()
  set(before "${before}" PARENT_SCOPE)
  set(directive "${directive}" PARENT_SCOPE)
  set(rest "${after}" PARENT_SCOPE)
endfunction()

# Sets `expansion` to a file's text with its includes in place. `depth` counts the #if blocks around it.
# `certain` lists the `#pragma once` files that the compiler is sure to have read by now, which are left out. It forgets
# a branch's files where the branch ends, so they are written again when next included; each such copy has a guard.
function(expand name depth)
  set(expansion "" PARENT_SCOPE)
  if(name IN_LIST certain)
    return()
  elseif(name IN_LIST open_files)
    message(FATAL_ERROR "${name} includes itself, and has no #pragma once.")
  endif()
  list(APPEND open_files "${name}")

  read_text("${sources}/${name}" text)
  string(REGEX REPLACE "\n[ \t]*#[ \t]*pragma[ \t]+once[^\n]*" "" rest "\n${text}")
  set(guard "")
  if(NOT rest STREQUAL "\n${text}")
    list(APPEND certain "${name}")
    if(depth GREATER 0 OR name IN_LIST written)
      string(MAKE_C_IDENTIFIER "TACMAP_INCLUDED_${name}" guard)
      string(TOUPPER "${guard}" guard)
    endif()
  endif()
  list(APPEND written "${name}")

  set(output "")
  while(NOT rest STREQUAL "")
    take_directive()
    string(APPEND output "${before}")
    if(directive MATCHES "^[^#]*#[ \t]*include[ \t]*\"([^\"]+)\"")
      get_filename_component(included "${sources}/${name}/../${CMAKE_MATCH_1}" ABSOLUTE)
      if(NOT EXISTS "${included}")
        message(FATAL_ERROR "${name} includes ${CMAKE_MATCH_1}, which does not exist.")
      endif()
      file(RELATIVE_PATH included "${sources}" "${included}")
      expand("${included}" ${depth})
      string(APPEND output "${expansion}")
      continue()
    elseif(directive MATCHES "^[^#]*#[ \t]*include[ \t]*([^< \t]|<tacmap/)")
      message(FATAL_ERROR "${name} must include its neighbours by a quoted relative path:${directive}")
    elseif(directive MATCHES "^[^#]*#[ \t]*if")
      math(EXPR depth "${depth} + 1")
      set(certain_before_${depth} "${certain}")
    elseif(directive MATCHES "^[^#]*#[ \t]*(elif|else|endif)")
      set(certain "${certain_before_${depth}}")
      if(CMAKE_MATCH_1 STREQUAL "endif")
        math(EXPR depth "${depth} - 1")
      endif()
    endif()
    string(APPEND output "${directive}")
  endwhile()

  if(NOT guard STREQUAL "")
    set(output "\n#ifndef ${guard}\n#define ${guard}${output}\n#endif  // ${guard}")
  endif()
  set(expansion "\n\n// ---- ${name} ----${output}\n// ---- end of ${name} ----\n" PARENT_SCOPE)
  set(certain "${certain}" PARENT_SCOPE)
  set(written "${written}" PARENT_SCOPE)
endfunction()

expand(tacmap.hpp 0)
read_text("${root}/LICENSE" licence)
string(STRIP "${licence}" licence)
string(REGEX REPLACE "\n\n\n+" "\n\n" wanted "\
// tacmap in one file. Generated from include/tacmap/ by `cmake -P cmake/amalgamate.cmake`: do not edit.
/*
${licence}
*/
#pragma once${expansion}")

if(NOT CHECK)
  file(WRITE "${single}" "${wanted}")
  return()
endif()
set(found "")
if(EXISTS "${single}")
  read_text("${single}" found)
endif()
if(NOT found STREQUAL wanted)
  message(FATAL_ERROR "include/single/tacmap.hpp is stale. Run: cmake -P cmake/amalgamate.cmake")
endif()
