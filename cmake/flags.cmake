# How Weft's own sources are compiled.

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_UNITY_BUILD OFF)
if(PROJECT_IS_TOP_LEVEL)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
endif()
if(WEFT_WEB)
  return()
endif()

# Some builds of binutils put the time in an archive unless they are told not to.
foreach(kind "" _IPO)
  string(REPLACE " qc " " qcD " CMAKE_CXX_ARCHIVE_CREATE${kind} "${CMAKE_CXX_ARCHIVE_CREATE${kind}}")
  string(REPLACE "<TARGET>" "-D <TARGET>"
    CMAKE_CXX_ARCHIVE_FINISH${kind} "${CMAKE_CXX_ARCHIVE_FINISH${kind}}")
endforeach()

# An app that is being debugged should still get a window that keeps up.
add_compile_options($<$<NOT:$<AND:$<BOOL:${PROJECT_IS_TOP_LEVEL}>,$<CONFIG:Debug>>>:-O2>)
if(WEFT_DEVELOPMENT)
  # A development program loads the desktop host as a shared library.
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  add_compile_options(-fno-semantic-interposition -ftls-model=initial-exec)
else()
  # The linker can then drop all that an app does not call.
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_DEBUG OFF)
  add_compile_options(-ffunction-sections -fdata-sections -fno-align-functions -fno-plt
    "$<$<CXX_COMPILER_ID:GNU>:-fno-align-jumps;-fno-reorder-blocks-and-partition;-fno-inline-functions>")
endif()

# Most of a source's time goes on its headers, which a batch reads once. Wasm is left out, since an
# app gets the exports of each object that it links, and must link only the services that it calls.
if(WEFT_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
  # Larger batches would save little more, and make an edit slower to rebuild.
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)
  # This lets checkouts share a compiler cache, but puts the top folder on the include path.
  set(CMAKE_UNITY_BUILD_RELOCATABLE ${PROJECT_IS_TOP_LEVEL})
  # GCC takes the sources of a batch for headers.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()
