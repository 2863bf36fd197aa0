# A build tree has one compiler. So where an app's site needs another, the project is configured
# again inside this tree, with the toolchain of the app's profile.

if(WEFT_WEB)
  set(WEFT_SITES ${CMAKE_BINARY_DIR} CACHE PATH "The folder that holds each app's site")
else()
  set(WEFT_SITES ${CMAKE_BINARY_DIR}/sites CACHE PATH "The folder that holds each app's site")
endif()

function(_weft_add_site_from_tree name profile)
  set(tree ${CMAKE_BINARY_DIR}/wasm-${profile})
  get_property(has_settings GLOBAL PROPERTY weft_site_settings)
  if(NOT has_settings)
    set_property(GLOBAL PROPERTY weft_site_settings ON)
    # By then the project has declared all of its options.
    cmake_language(DEFER DIRECTORY ${CMAKE_SOURCE_DIR} CALL _weft_write_site_settings)
  endif()
  add_custom_target(${name}.site USES_TERMINAL VERBATIM COMMENT "Building the site of ${name}"
    COMMAND ${CMAKE_COMMAND} -Dtarget=${name} -Dsource=${CMAKE_SOURCE_DIR} -Dtree=${tree}
      -Dgenerator=${CMAKE_GENERATOR} -Dsettings=${CMAKE_BINARY_DIR}/CMakeFiles/weft_site_settings.cmake
      -Dtoolchain=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/toolchain_${profile}.cmake
      -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/build_site.cmake)
endfunction()

# The inner trees get the project's own options, and the same Weft. What describes this tree's
# compiler, or what it found for that compiler, stays behind.
function(_weft_write_site_settings)
  set(names WEFT_SITES weft_DIR CMAKE_MAKE_PROGRAM CMAKE_CXX_COMPILER_LAUNCHER
    CMAKE_COMPILE_WARNING_AS_ERROR)
  get_cmake_property(cached CACHE_VARIABLES)
  list(FILTER cached EXCLUDE REGEX "^(CMAKE_|CPACK_|PKG_CONFIG|_)")
  foreach(name IN LISTS cached)
    get_property(type CACHE ${name} PROPERTY TYPE)
    if(type MATCHES "^(BOOL|STRING|UNINITIALIZED)$" OR name MATCHES "^FETCHCONTENT_SOURCE_DIR_")
      list(APPEND names ${name})
    endif()
  endforeach()

  set(text "")
  foreach(name IN LISTS names)
    if(DEFINED CACHE{${name}})
      string(APPEND text "set([[${name}]] [==[$CACHE{${name}}]==] CACHE STRING \"\" FORCE)\n")
    endif()
  endforeach()
  if(WEFT_DEVELOPMENT)
    string(APPEND text "set(CMAKE_BUILD_TYPE Debug CACHE STRING \"\" FORCE)\n")
  else()
    string(APPEND text "set(CMAKE_BUILD_TYPE MinSizeRel CACHE STRING \"\" FORCE)\n")
  endif()
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH weft)
  string(APPEND text "set(FETCHCONTENT_SOURCE_DIR_WEFT [==[${weft}]==] CACHE PATH \"\" FORCE)\n")
  file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/CMakeFiles/weft_site_settings.cmake CONTENT "@text@" @ONLY)
endfunction()
