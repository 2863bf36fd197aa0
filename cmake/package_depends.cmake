# The package depends on what the command loads, and no more. CPack's own search would also read the
# desktop host, and so make everyone who runs tests install GTK.

set(scratch ${CPACK_PACKAGE_DIRECTORY}/_CPack_Packages/depends)
file(WRITE ${scratch}/debian/control "")
# The compiler's own libraries may come first on the search path, and belong to no package.
execute_process(COMMAND dpkg-architecture --query DEB_HOST_MULTIARCH
  OUTPUT_VARIABLE triplet OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND dpkg-shlibdeps -O --warnings=0 -l/lib/${triplet} ${CPACK_WEFT_COMMAND}
  WORKING_DIRECTORY ${scratch}
  OUTPUT_VARIABLE depends OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "shlibs:Depends=" "" CPACK_DEBIAN_PACKAGE_DEPENDS "${depends}")
