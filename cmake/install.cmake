# Installs the headers, a CMake package and a pkg-config file. The installed tree may be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir "${CMAKE_INSTALL_DATADIR}/cmake/tacmap")
set(pkgconfig_dir "${CMAKE_INSTALL_DATADIR}/pkgconfig")

install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/tacmap" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/tacmap")

# tacmap depends on nothing, so its exported target is the whole config file. That file includes every
# tacmapConfig-*.cmake beside it, which is why the version file is not spelled tacmap-config-version.cmake.
install(TARGETS tacmap EXPORT tacmap INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT tacmap NAMESPACE tacmap:: FILE tacmapConfig.cmake DESTINATION "${package_dir}")
write_basic_package_version_file(tacmapConfigVersion.cmake COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES "${PROJECT_BINARY_DIR}/tacmapConfigVersion.cmake" DESTINATION "${package_dir}")

if(IS_ABSOLUTE "${pkgconfig_dir}" OR IS_ABSOLUTE "${CMAKE_INSTALL_INCLUDEDIR}")
  set(pkgconfig_includedir "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
else()
  file(RELATIVE_PATH to_headers
    "${PROJECT_BINARY_DIR}/${pkgconfig_dir}" "${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_INCLUDEDIR}")
  set(pkgconfig_includedir "\${pcfiledir}/${to_headers}")
endif()
configure_file("${CMAKE_CURRENT_LIST_DIR}/tacmap.pc.in" tacmap.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/tacmap.pc" DESTINATION "${pkgconfig_dir}")

# A parent project keeps its own packaging.
if(tacmap_is_top_level)
  set(CPACK_GENERATOR TGZ ZIP)
  set(CPACK_PACKAGE_FILE_NAME "tacmap-${PROJECT_VERSION}")
  set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
  set(CPACK_SOURCE_IGNORE_FILES "/\\\\.git/" "/build[^/]*/" "/__pycache__/")
  include(CPack)
endif()
