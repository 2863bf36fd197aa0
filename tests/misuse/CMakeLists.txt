# The driver reads GCC's diagnostics.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_test(NAME misuse
    COMMAND ${WEFT_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/misuse.test.mjs ${CMAKE_CXX_COMPILER})
endif()
