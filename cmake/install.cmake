# An installed Weft is the command, the libraries' sources, and whichever variants of those have been
# built and installed into it. A build tree has the same layout, so its `weft` works in place.

include(CMakePackageConfigHelpers)

block()
  set(package lib/cmake/weft)
  set(variant lib/weft/${WEFT_VARIANT})

  get_property(libraries GLOBAL PROPERTY weft_libraries)
  install(TARGETS ${libraries} EXPORT weft
    ARCHIVE DESTINATION ${variant} LIBRARY DESTINATION ${variant} OBJECTS DESTINATION ${variant})
  install(EXPORT weft NAMESPACE weft:: DESTINATION ${variant} FILE targets.cmake)
  export(EXPORT weft NAMESPACE weft:: FILE ${variant}/targets.cmake)

  set(source ${PROJECT_SOURCE_DIR})
  configure_file(cmake/weft-config.cmake.in ${package}/weft-config.cmake @ONLY)
  set(source share/weft)
  configure_file(cmake/weft-config.cmake.in CMakeFiles/weft-config.cmake @ONLY)
  write_basic_package_version_file(${package}/weft-config-version.cmake
    COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
  install(FILES ${PROJECT_BINARY_DIR}/CMakeFiles/weft-config.cmake
    ${PROJECT_BINARY_DIR}/${package}/weft-config-version.cmake DESTINATION ${package})

  install(FILES CMakeLists.txt LICENSE DESTINATION ${source})
  install(DIRECTORY cmake include src DESTINATION ${source})
  if(TARGET weft_cli)
    install(TARGETS weft_cli DESTINATION bin)
    if(WEFT_STATIC_RUNTIME)
      # Debian's C++ libraries bring their own runtime, so this one is hidden from them. Exceptions
      # pass between the two, which takes one shared unwinder.
      target_link_options(weft_cli PRIVATE -static-libstdc++ LINKER:--exclude-libs,ALL)
    endif()
  endif()
endblock()
