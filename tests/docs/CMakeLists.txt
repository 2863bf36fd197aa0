# The code in the docs and in the public headers' comments is compiled, the README's spec is run, and
# the other specs are parsed.
find_program(WEFT_NODE node REQUIRED)
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
file(GLOB_RECURSE headers ${PROJECT_SOURCE_DIR}/include/weft/*.hpp)
set(readme ${PROJECT_SOURCE_DIR}/README.md)
set(out ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(OUTPUT readme.cpp pages.cpp VERBATIM
  DEPENDS extract.mjs ${PROJECT_SOURCE_DIR}/tools/reference/headers.mjs ${readme} ${pages} ${headers}
  COMMAND ${WEFT_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/extract.mjs ${out} ${readme} ${pages})

weft_add_app(docs_app SOURCES ${out}/readme.cpp ${out}/pages.cpp)
# To GCC, the pages that #line names are headers, where a lambda may be defined twice.
target_compile_options(docs_app PRIVATE -O0 -Wno-subobject-linkage)
set_target_properties(docs_app PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
# CMake 4.0 gives a relocatable batch the wrong path to a generated source.
set_target_properties(docs_app PROPERTIES UNITY_BUILD OFF)
