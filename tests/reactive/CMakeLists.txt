if(WEFT_WEB)
  add_executable(reactive_wasm limits.cpp wasm_exports.cpp)
  target_link_libraries(reactive_wasm PRIVATE weft::reactive)
  return()
endif()

weft_test(reactive
  SOURCES
    errors_test.cpp exceptions_test.cpp limits.cpp limits_test.cpp model_test.cpp ownership_test.cpp
    program.cpp propagation_test.cpp selector_test.cpp values_test.cpp
  USES reactive heap_meter)
