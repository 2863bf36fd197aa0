# weft_add_app(<name> SOURCES <file>... [HOSTS web desktop] [TITLE <text>] [PAGE <html file>]
#              [SCRIPT <js file>] [BASE_PATH <URL path>])
#
# In a native build, <name> is the app's program. In a Wasm build, it is the app's site, in the
# folder <name> of the build tree.
function(weft_add_app name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "TITLE;PAGE;SCRIPT;BASE_PATH" "SOURCES;HOSTS")
  if(arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES OR NOT arg_SOURCES)
    message(FATAL_ERROR "Usage: weft_add_app(${name} SOURCES <file>... "
      "[HOSTS web desktop] [TITLE <text>] [PAGE <html file>] "
      "[SCRIPT <js file>] [BASE_PATH <URL path>])")
  endif()
  if(DEFINED arg_BASE_PATH AND NOT arg_BASE_PATH MATCHES "^/([-A-Za-z0-9._~%]+/)*$")
    message(FATAL_ERROR "weft_add_app(${name}): BASE_PATH '${arg_BASE_PATH}' must be a URL's path "
      "that starts and ends with a slash, such as / or /shop/")
  endif()
  if(DEFINED arg_BASE_PATH AND arg_PAGE)
    message(FATAL_ERROR "weft_add_app(${name}): BASE_PATH is for the default page; "
      "in a PAGE of your own, write absolute URLs")
  endif()
  if(NOT arg_HOSTS)
    set(arg_HOSTS web desktop)
  endif()
  foreach(host IN LISTS arg_HOSTS)
    if(NOT host MATCHES "^(web|desktop)$")
      message(FATAL_ERROR "weft_add_app(${name}): '${host}' is not a host; use web or desktop")
    endif()
  endforeach()
  if(WASI AND NOT "web" IN_LIST arg_HOSTS)
    return()
  endif()

  add_executable(${name} ${arg_SOURCES})
  # Scanning reads each source twice, and GCC's fails in a folder whose name has an accent.
  set_target_properties(${name} PROPERTIES CXX_SCAN_FOR_MODULES OFF)
  target_link_libraries(${name} PRIVATE weft::app weft::widgets)
  if(NOT DEFINED arg_TITLE)
    set(arg_TITLE ${name})
  endif()
  if(WASI)
    if(WEFT_DEVELOPMENT)
      # Reading the headers is otherwise half of the time from an edit to the page.
      target_precompile_headers(${name} PRIVATE <weft/weft.hpp>)
    endif()
    _weft_add_site(${name} "${arg_TITLE}" "${arg_PAGE}" "${arg_SCRIPT}" "${arg_BASE_PATH}")
  elseif("desktop" IN_LIST arg_HOSTS)
    _weft_add_window(${name} "${arg_TITLE}")
  endif()
endfunction()

function(_weft_add_window name title)
  # As escapes, any title passes through CMake, the shell and the compiler unchanged.
  string(HEX "${title}" title)
  string(REGEX REPLACE ".." "\\\\x\\0" title "${title}")
  target_compile_definitions(${name} PRIVATE
    WEFT_DESKTOP_NAME="${name}" WEFT_DESKTOP_TITLE="${title}")
  if(WEFT_DEVELOPMENT)
    add_dependencies(${name} weft_desktop_host)
    set_property(TARGET ${name} APPEND PROPERTY BUILD_RPATH $<TARGET_FILE_DIR:weft_desktop_host>)
  endif()
endfunction()

function(_weft_add_site name title page script base_path)
  set(site ${CMAKE_BINARY_DIR}/${name})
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
