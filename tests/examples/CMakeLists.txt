function(add_specs app folder)
  add_test(NAME specs.${app} COMMAND weft::cli spec $<TARGET_FILE:${app}> ${folder}/specs)
endfunction()

if(WEFT_EXAMPLES)
  foreach(app activity-monitor folder-explorer task-board
      counter todo keyed-table checkout live-search spreadsheet notes-editor gallery)
    add_specs(${app} ${PROJECT_SOURCE_DIR}/examples/${app})
  endforeach()
endif()

weft_add_app(long_list SOURCES long_list/main.cpp)
set_target_properties(long_list PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_specs(long_list ${CMAKE_CURRENT_SOURCE_DIR}/long_list)

weft_add_app(sampler SOURCES widgets/main.cpp)
set_target_properties(sampler PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_compile_options(sampler PRIVATE -O0)
add_specs(sampler ${CMAKE_CURRENT_SOURCE_DIR}/widgets)

set(spreadsheet ${PROJECT_SOURCE_DIR}/examples/spreadsheet)
weft_test(spreadsheet USES reactive SOURCES spreadsheet_test.cpp spreadsheet_model_test.cpp
  ${spreadsheet}/evaluate.cpp ${spreadsheet}/parse.cpp ${spreadsheet}/sheet.cpp)
target_include_directories(spreadsheet_tests PRIVATE ${PROJECT_SOURCE_DIR}/examples)
