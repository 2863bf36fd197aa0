add_test(NAME runner.viewer
  COMMAND ${WEFT_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/viewer.test.mjs $<TARGET_FILE:weft_cli>)
