# The example in docs/tester.md is one of these tests.
set(page ${PROJECT_SOURCE_DIR}/docs/tester.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} text)
string(REGEX REPLACE ".*```c[+][+]\n([^`]*)```.*" "\\1" example "${text}")
file(CONFIGURE OUTPUT tester_page.cpp CONTENT "@example@" @ONLY)

weft_test(drivers USES headless tester SOURCES
  controls_test.cpp desktop_test.cpp layers_test.cpp locator_test.cpp menus_test.cpp step_test.cpp
  structure_test.cpp tester_test.cpp
  theme_test.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/tester_page.cpp)
target_sources(drivers_tests PRIVATE
  data_test.cpp ${PROJECT_SOURCE_DIR}/examples/activity-monitor/log.cpp)
target_include_directories(drivers_tests PRIVATE ${PROJECT_SOURCE_DIR}/examples)
