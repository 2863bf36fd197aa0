add_library(weft_workspace STATIC sample_project.cpp workspace.cpp)
add_library(weft::workspace ALIAS weft_workspace)
target_include_directories(weft_workspace PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(weft_workspace PUBLIC weft::runner GTest::gmock)
target_compile_options(weft_workspace PRIVATE -O0)
target_compile_definitions(weft_workspace PUBLIC WEFT_PROGRAM="$<TARGET_FILE:weft_cli>")
add_dependencies(weft_workspace weft_cli)

add_executable(gtest_subject gtest/subject.cpp)
target_link_libraries(gtest_subject PRIVATE GTest::gtest)
target_compile_features(gtest_subject PRIVATE cxx_std_23)
target_compile_options(gtest_subject PRIVATE -O0)
set_target_properties(gtest_subject PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

weft_test(runner
  SOURCES
    commands_test.cpp processes_test.cpp selection_test.cpp spec_command_test.cpp
    ctest/ctest_test.cpp ctest/pattern_test.cpp gtest/gtest_test.cpp verify/verify_test.cpp
    formats/aggregate_test.cpp formats/fold_test.cpp formats/names_test.cpp
    formats/reports_test.cpp formats/shards_test.cpp prepare_test.cpp
  USES workspace)
target_include_directories(runner_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(runner_tests PRIVATE SUBJECT="$<TARGET_FILE:gtest_subject>")
add_dependencies(runner_tests gtest_subject)
