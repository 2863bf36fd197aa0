cmake_minimum_required(VERSION 4.0)
project(weft VERSION 0.1.0 LANGUAGES CXX)

option(WEFT_DEVELOPMENT "Count work, and name source lines in errors" ON)
option(WEFT_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})
option(WEFT_TESTS "Build the tests" OFF)
option(WEFT_BENCHMARKS "Build the benchmarks" OFF)
option(WEFT_UNITY_BUILD "Compile Weft's native sources in batches, which is far quicker" ON)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_EXTENSIONS OFF)
if(WEFT_DEVELOPMENT AND NOT WASI)
  # A development program loads the desktop host as a shared library.
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  add_compile_options(-fno-semantic-interposition -ftls-model=initial-exec)
elseif(NOT WASI)
  # The linker can then drop all that an app does not call.
  add_compile_options(-ffunction-sections -fdata-sections)
endif()
if(NOT WASI)
  # A project that names no build type should still get a window that keeps up.
  add_compile_options($<$<CONFIG:>:-O2>)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(PROJECT_IS_TOP_LEVEL)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
endif()

# Most of a source's time goes on its headers, which a batch reads once. Wasm is left out, since an
# app gets the exports of each object that it links, and must link only the services that it calls.
set(CMAKE_UNITY_BUILD OFF)
if(WEFT_UNITY_BUILD AND NOT WASI)
  set(CMAKE_UNITY_BUILD ON)
  # Larger batches would save little more, and make an edit slower to rebuild.
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)
  # This lets checkouts share a compiler cache, but puts the top folder on the include path.
  set(CMAKE_UNITY_BUILD_RELOCATABLE ${PROJECT_IS_TOP_LEVEL})
  # GCC takes the sources of a batch for headers.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()

include(cmake/module.cmake)
include(cmake/add_app.cmake)

add_subdirectory(src)
if(NOT WEFT_DEVELOPMENT AND NOT WASI)
  # These are much of a program's size, and a small part of a frame's time.
  foreach(module app desktop document editing layout services system widgets)
    target_compile_options(weft_${module} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-Os>)
  endforeach()
endif()
if(WEFT_EXAMPLES)
  block()
    # Like any other app, an example rebuilds only the file that was edited.
    set(CMAKE_UNITY_BUILD OFF)
    add_subdirectory(examples)
  endblock()
endif()
if(WEFT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(WEFT_BENCHMARKS)
  add_subdirectory(bench)
endif()
