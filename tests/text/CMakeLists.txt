weft_test(text SOURCES flow_test.cpp font_test.cpp paragraph_test.cpp USES text heap_meter)
find_package(PkgConfig REQUIRED)
pkg_check_modules(WEFT_TEXT_REFERENCE REQUIRED IMPORTED_TARGET fontconfig harfbuzz)
target_link_libraries(text_tests PRIVATE PkgConfig::WEFT_TEXT_REFERENCE)
target_compile_definitions(text_tests PRIVATE WEFT_TEST_FONTS="${CMAKE_CURRENT_SOURCE_DIR}/fonts.conf")

add_executable(measure_text measure.cpp)
target_link_libraries(measure_text PRIVATE weft::text)
set_target_properties(measure_text PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
