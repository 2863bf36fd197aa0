# `cpack` in a build tree makes Weft's .deb.

# What others wrote is compiled into the package, and their notices go with it.
block()
  file(READ ${CMAKE_CURRENT_LIST_DIR}/third_party.json libraries)
  string(REGEX MATCHALL "\"package\": \"[^\"]+" packages "${libraries}")
  list(TRANSFORM packages REPLACE ".*\"" "")
  foreach(package IN LISTS packages)
    install(FILES /usr/share/doc/${package}/copyright OPTIONAL
      DESTINATION share/doc/weft/third-party RENAME ${package})
  endforeach()
endblock()
install(FILES LICENSE DESTINATION share/doc/weft RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Weft authors <weft@localhost>" CACHE STRING "The .deb's maintainer")
set(CPACK_PACKAGE_DESCRIPTION "One C++ source runs in the browser as real DOM, in a native window, and
headless. The weft command starts, serves, tests and bundles such apps, and
runs the tests of any other project.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_WEFT_COMMAND ${PROJECT_BINARY_DIR}/bin/weft)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/package_depends.cmake)
include(CPack)
