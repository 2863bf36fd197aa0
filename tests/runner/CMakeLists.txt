add_library(weft_workspace STATIC sample_project.cpp workspace.cpp)
add_library(weft::workspace ALIAS weft_workspace)
target_include_directories(weft_workspace PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(weft_workspace PUBLIC weft::runner GTest::gmock)
target_compile_options(weft_workspace PRIVATE -O0)
target_compile_definitions(weft_workspace PUBLIC WEFT_PROGRAM="$<TARGET_FILE:weft_cli>")
add_dependencies(weft_workspace weft_cli)

weft_test(runner
  SOURCES commands_test.cpp processes_test.cpp selection_test.cpp spec_command_test.cpp
  USES workspace)

foreach(part ctest formats gtest verify viewer)
  add_subdirectory(${part})
endforeach()
