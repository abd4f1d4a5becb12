# Installs the headers, a CMake package and a pkg-config file. The installed tree may be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir "${CMAKE_INSTALL_DATADIR}/cmake/tacmap")
set(any_architecture ARCH_INDEPENDENT)
if(TACMAP_C)
  set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/tacmap")
  set(any_architecture "")
endif()

# Installs NAME.pc under a folder. Its paths are relative to itself unless a folder is absolute.
function(tacmap_install_pkgconfig name folder)
  foreach(kind INCLUDEDIR LIBDIR)
    string(TOLOWER "pkgconfig_${kind}" variable)
    if(IS_ABSOLUTE "${folder}" OR IS_ABSOLUTE "${CMAKE_INSTALL_${kind}}")
      set(${variable} "${CMAKE_INSTALL_FULL_${kind}}")
    else()
      file(RELATIVE_PATH path "${PROJECT_BINARY_DIR}/${folder}/pkgconfig" "${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_${kind}}")
      set(${variable} "\${pcfiledir}/${path}")
    endif()
  endforeach()
  configure_file("${PROJECT_SOURCE_DIR}/cmake/${name}.pc.in" ${name}.pc @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/${name}.pc" DESTINATION "${folder}/pkgconfig")
endfunction()

install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/tacmap" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/tacmap")

# tacmap depends on nothing, so its exported target is the whole config file. That file includes every
# tacmapConfig-*.cmake beside it, which is why the version file is not spelled tacmap-config-version.cmake.
install(TARGETS tacmap EXPORT tacmap INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
if(TACMAP_C)
  install(TARGETS tacmap_c EXPORT tacmap INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  tacmap_install_pkgconfig(tacmap_c "${CMAKE_INSTALL_LIBDIR}")
endif()
install(EXPORT tacmap NAMESPACE tacmap:: FILE tacmapConfig.cmake DESTINATION "${package_dir}")
write_basic_package_version_file(tacmapConfigVersion.cmake COMPATIBILITY SameMajorVersion ${any_architecture})
install(FILES "${PROJECT_BINARY_DIR}/tacmapConfigVersion.cmake" DESTINATION "${package_dir}")

tacmap_install_pkgconfig(tacmap "${CMAKE_INSTALL_DATADIR}")

# A parent project keeps its own packaging.
if(tacmap_is_top_level)
  set(CPACK_GENERATOR TGZ ZIP)
  set(CPACK_PACKAGE_FILE_NAME "tacmap-${PROJECT_VERSION}")
  set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
  set(CPACK_SOURCE_IGNORE_FILES "/\\\\.git/" "/build[^/]*/" "/__pycache__/")
  include(CPack)
endif()
