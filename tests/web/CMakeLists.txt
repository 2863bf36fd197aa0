# The web host, in Chromium.
find_program(WEFT_NODE node REQUIRED)

weft_add_app(scenes HOSTS web TITLE "Scenes; <all> & sundry" SOURCES
  scenes/main.cpp scenes/events.cpp scenes/fields.cpp scenes/runtime.cpp scenes/tree.cpp)

set(topics events failures fields loading mounting protocol rows style text tree)
if(WEFT_EXAMPLES)
  list(APPEND topics examples)
endif()
foreach(topic IN LISTS topics)
  add_test(NAME web.${topic}
    COMMAND ${WEFT_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${topic}.test.mjs ${CMAKE_BINARY_DIR})
endforeach()
