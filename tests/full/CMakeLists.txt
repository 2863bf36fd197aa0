# sites.test.mjs builds this app's sites, which need Emscripten.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_subdirectory(ledger)
target_compile_options(books PRIVATE -O0)
target_compile_options(ledger PRIVATE -O0)
add_specs(ledger ${CMAKE_CURRENT_SOURCE_DIR}/ledger)
