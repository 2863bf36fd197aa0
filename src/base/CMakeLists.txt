weft_module(base SOURCES error.cpp format.cpp memory.cpp metrics.cpp parse_number.cpp spelling.cpp)
target_include_directories(weft_base PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:share/weft/include>)
target_compile_features(weft_base PUBLIC cxx_std_23)
target_compile_definitions(weft_base PUBLIC WEFT_DEVELOPMENT=$<BOOL:${WEFT_DEVELOPMENT}>)

if(WEFT_PLATFORM STREQUAL "small")
  target_sources(weft_base PRIVATE libc_wasm.cpp)
  # Load the replacements before the linker reaches the libraries' own.
  target_link_options(weft_base INTERFACE LINKER:--undefined=__stack_chk_fail)
else()
  target_sources(weft_base PRIVATE uncaught.cpp)
endif()

if(WEFT_WEB)
  target_sources(weft_base PRIVATE error_wasm.cpp format_wasm.cpp parse_number_wasm.cpp)
else()
  target_sources(weft_base PRIVATE error_native.cpp format_native.cpp parse_number_native.cpp)

  # An object, not an archive, so that it replaces a sanitizer's operator new too.
  add_library(weft_heap_meter_object OBJECT heap_meter.cpp)
  target_link_libraries(weft_heap_meter_object PRIVATE weft::base)
  weft_export(heap_meter_object)
  weft_module(heap_meter)
  target_link_libraries(weft_heap_meter INTERFACE $<TARGET_OBJECTS:weft::heap_meter_object>)
endif()
