# The starter as it stands, so that it is compiled, linted and specified like any other app.
set(starter ${PROJECT_SOURCE_DIR}/starter)
weft_add_app(starter SOURCES ${starter}/main.cpp ASSETS ${starter}/assets)
target_compile_options(starter PRIVATE -O0)
set_target_properties(starter PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
