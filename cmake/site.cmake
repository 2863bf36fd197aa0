# Makes the executable <name> write its site into the folder <site> each time that it is linked.
function(_weft_add_site name site title page script base_path)
  if(WEFT_DEVELOPMENT)
    # Reading the headers is otherwise half of the time from an edit to the page.
    target_precompile_headers(${name} PRIVATE <weft/weft.hpp>)
  endif()
  set(web ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../src/web)
  set(scratch ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}.site)
  set(finish ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/finish_site.cmake)
  set(settings -Dsite=${site})
  set(finish_inputs ${finish} ${web}/site/services.js.in)

  if(script)
    configure_file(${script} ${site}/script.js COPYONLY)
    list(APPEND settings -Dhas_script=ON)
  endif()
  if(page)
    configure_file(${page} ${site}/index.html COPYONLY)
  else()
    string(REPLACE "&" "&amp;" title "${title}")
    string(REPLACE "<" "&lt;" title "${title}")
    configure_file(${web}/site/index.html.in ${scratch}/index.html @ONLY)
    configure_file(${web}/site/page.css ${site}/page.css COPYONLY)
    list(APPEND settings -Dpage=${scratch}/index.html -Dbase_path=${base_path})
    list(APPEND finish_inputs ${scratch}/index.html)
  endif()

  file(GLOB scripts CONFIGURE_DEPENDS ${web}/executor/*.js)
  if(WEFT_DEVELOPMENT)
    list(TRANSFORM scripts REPLACE ".*/" "${site}/" OUTPUT_VARIABLE copies)
    add_custom_command(OUTPUT ${copies} DEPENDS ${scripts} VERBATIM
      COMMAND ${CMAKE_COMMAND} -E copy ${scripts} ${site})
    add_custom_command(TARGET ${name} POST_BUILD BYPRODUCTS ${site}/app.wasm VERBATIM
      COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:${name}> ${site}/app.wasm)
  else()
    find_program(WEFT_ESBUILD esbuild REQUIRED)
    find_program(WEFT_WASM_OPT wasm-opt REQUIRED)
    # Otherwise esbuild would read, and warn about, any tsconfig.json above the scripts.
    file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/weft_tsconfig.json CONTENT "{}")
    set(minify ${WEFT_ESBUILD} --minify --format=esm --log-level=warning --outdir=${site}
      --tsconfig=${CMAKE_CURRENT_BINARY_DIR}/weft_tsconfig.json)
    add_custom_command(OUTPUT ${site}/weft.js ${site}/main.js DEPENDS ${scripts} VERBATIM
      COMMAND ${minify} --bundle ${web}/executor/weft.js
      COMMAND ${minify} ${web}/executor/main.js)
    # The features are those that Clang targets; this wasm-opt does not detect them all.
    add_custom_command(TARGET ${name} POST_BUILD BYPRODUCTS ${site}/app.wasm VERBATIM
      COMMAND ${WEFT_WASM_OPT} -Os --strip-debug --strip-producers --strip-target-features
        --enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int
        --enable-mutable-globals --enable-multivalue --enable-reference-types
        $<TARGET_FILE:${name}> -o ${site}/app.wasm)
    list(JOIN minify "$<SEMICOLON>" bundle)
    list(APPEND settings -Dscratch=${scratch} -Dbundle=${bundle})
  endif()
  add_custom_command(TARGET ${name} POST_BUILD VERBATIM
    COMMAND ${CMAKE_COMMAND} ${settings} -P ${finish})
  file(GLOB service_scripts CONFIGURE_DEPENDS ${web}/port/*.js ${web}/services/*.js)
  set_property(TARGET ${name} PROPERTY LINK_DEPENDS ${finish_inputs} ${scripts} ${service_scripts})
  target_sources(${name} PRIVATE ${site}/weft.js)
  set_target_properties(${name} PROPERTIES SUFFIX .wasm)
endfunction()
