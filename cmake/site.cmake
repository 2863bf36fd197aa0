include(${CMAKE_CURRENT_LIST_DIR}/script_settings.cmake)

# Makes each build of the executable <name> bring the folder <site> up to date.
function(_weft_add_site name site title page script base_path)
  set(scratch ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}.files)
  set(module ${scratch}/app.wasm)
  set(esbuild "")
  if(WEFT_DEVELOPMENT)
    # Reading the headers is otherwise half of the time from an edit to the page.
    target_precompile_headers(${name} PRIVATE <weft/weft.hpp>)
    set(make_module ${CMAKE_COMMAND} -E copy $<TARGET_FILE:${name}> ${module})
  else()
    find_program(WEFT_ESBUILD esbuild REQUIRED)
    find_program(WEFT_WASM_OPT wasm-opt REQUIRED)
    set(esbuild ${WEFT_ESBUILD})
    # The two maps give `weft size` the names that the shipped module lacks.
    if(EMSCRIPTEN)
      target_link_options(${name} PRIVATE -Wl,-Map=${scratch}/app.map)
    else()
      target_link_options(${name} PRIVATE --for-linker=-Map=${scratch}/app.map)
    endif()
    # The features are those that Clang targets; this wasm-opt does not detect them all.
    set(make_module ${WEFT_WASM_OPT} -Os --symbolmap=${scratch}/app.symbols
      --strip-debug --strip-producers --strip-target-features
      --enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int
      --enable-mutable-globals --enable-multivalue --enable-reference-types ${WEFT_WASM_FEATURES}
      $<TARGET_FILE:${name}> -o ${module})
  endif()

  set(profile ${WEFT_PLATFORM})
  get_property(assets TARGET ${name} PROPERTY weft_assets)
  get_property(icon TARGET ${name} PROPERTY weft_icon)
  # The inspector's own site is declared before this is set.
  get_property(inspector GLOBAL PROPERTY weft_inspector_site)
  _weft_write_script_settings(${scratch}/settings.cmake
    site profile esbuild title page script base_path assets icon inspector)
  set(finish ${CMAKE_COMMAND} -Dscratch=${scratch}
    -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/finish_site.cmake)

  # This runs whether or not there is anything to link: an asset may have changed, or the site been
  # deleted, or written by another build tree.
  add_custom_target(${name}.check_site VERBATIM COMMENT "Checking the site of ${name}"
    COMMAND ${finish})
  add_dependencies(${name} ${name}.check_site)
  if(inspector AND TARGET weft_inspector)
    add_dependencies(${name}.check_site weft_inspector)
  endif()
  add_custom_command(TARGET ${name} POST_BUILD BYPRODUCTS ${module} VERBATIM
    COMMAND ${make_module}
    COMMAND ${finish})
  set_target_properties(${name} PROPERTIES SUFFIX .wasm)
endfunction()
