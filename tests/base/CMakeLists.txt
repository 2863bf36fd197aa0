weft_test(base SOURCES base_test.cpp parse_number_test.cpp USES base heap_meter)

add_executable(print_numbers print_numbers.cpp)
target_link_libraries(print_numbers PRIVATE weft::base)
set_target_properties(print_numbers PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
