# Rules that hold for the project as a whole.
find_program(WEFT_NODE node REQUIRED)

if(NOT WASI)
  foreach(rule modules sources serve)
    add_test(NAME project.${rule} COMMAND ${WEFT_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${rule}.test.mjs)
  endforeach()
elseif(WEFT_EXAMPLES AND NOT WEFT_DEVELOPMENT)
  add_test(NAME project.size
    COMMAND ${WEFT_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/size.test.mjs ${PROJECT_BINARY_DIR})
endif()
