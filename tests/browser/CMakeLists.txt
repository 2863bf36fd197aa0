# Apps that run both headless and in Chromium, so that the two can be compared.
weft_add_app(ground HOSTS web SOURCES ground/main.cpp)
if(WEFT_WEB)
  weft_add_app(generated HOSTS web SOURCES generated/main.cpp generated/page.cpp)
  return()
endif()
set_target_properties(ground PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_compile_options(ground PRIVATE -O0)
add_specs(ground ${CMAKE_CURRENT_SOURCE_DIR}/ground)

weft_test(agreement SOURCES agreement_test.cpp boxes_test.cpp generated/page.cpp
  USES headless web_driver workspace)
find_package(nlohmann_json 3.11 REQUIRED)
target_link_libraries(agreement_tests PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(agreement_tests PRIVATE
  WEFT_GENERATED_SITE="${PROJECT_BINARY_DIR}/../web/generated"
  WEFT_SITES="${PROJECT_BINARY_DIR}/../web"
  WEFT_PROGRAMS="${PROJECT_BINARY_DIR}/bin"
  WEFT_EXAMPLES="${PROJECT_SOURCE_DIR}/examples")
set_tests_properties(agreement PROPERTIES ENVIRONMENT GTEST_FILTER=Agreement.OnAFewPages)
