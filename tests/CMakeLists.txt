# weft.toml runs what is built here. The tests given to ctest are those for the sanitizers.

if(WASI)
  add_subdirectory(web)
  add_subdirectory(reactive)
  add_subdirectory(json)
  add_subdirectory(browser)
  return()
endif()

find_package(GTest 1.12 REQUIRED)
find_package(rapidcheck REQUIRED)

# weft_test(<name> SOURCES <file>... USES <module>...)
#
# Declares the GoogleTest program <name>_tests.
function(weft_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_executable(${name}_tests ${arg_SOURCES})
  list(TRANSFORM arg_USES PREPEND weft::)
  target_link_libraries(${name}_tests PRIVATE ${arg_USES} GTest::gmock_main rapidcheck)
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  # Tests take longer to optimise than to run.
  target_compile_options(${name}_tests PRIVATE -O0)
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  add_test(NAME ${name} COMMAND ${name}_tests)
endfunction()

add_subdirectory(base)
add_subdirectory(reactive)
add_subdirectory(json)
add_subdirectory(services)
add_subdirectory(document)
add_subdirectory(system)
add_subdirectory(spec)
add_subdirectory(runner)
add_subdirectory(drivers)
add_subdirectory(app)
add_subdirectory(examples)
add_subdirectory(browser)
add_subdirectory(docs)
add_subdirectory(view)
add_subdirectory(widgets)
