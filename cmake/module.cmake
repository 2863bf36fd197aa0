# weft_module(<name> [SOURCES <file>...] [USES <module>...])
#
# Declares the library weft::<name>. USES lists the modules whose headers it may include.
function(weft_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  list(TRANSFORM arg_USES PREPEND weft::)
  if(NOT name STREQUAL "base")
    list(APPEND arg_USES weft::base)
  endif()
  if(arg_SOURCES)
    add_library(weft_${name} STATIC ${arg_SOURCES})
    target_link_libraries(weft_${name} PUBLIC ${arg_USES})
    if(WEFT_WEB AND WEFT_UNITY_BUILD)
      _weft_share_headers(${name})
    endif()
  else()
    add_library(weft_${name} INTERFACE)
    target_link_libraries(weft_${name} INTERFACE ${arg_USES})
  endif()
  weft_export(${name})
endfunction()

# weft_keep_small(<file>...)
#
# Has a shipped program hold these sources at their smallest, where the rest of a module is fast.
function(weft_keep_small)
  if(NOT WEFT_DEVELOPMENT)
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-Oz>)
  endif()
endfunction()

# weft_export(<name>)
#
# Names the target weft_<name> as the installed package does. It is installed if an app may link it.
function(weft_export name)
  add_library(weft::${name} ALIAS weft_${name})
  set_target_properties(weft_${name} PROPERTIES EXPORT_NAME ${name})
  if(weft_is_for_apps)
    set_property(GLOBAL APPEND PROPERTY weft_libraries weft_${name})
  endif()
endfunction()

# Wasm sources cannot be batched (see flags.cmake), so they read their commonest headers precompiled.
function(_weft_share_headers name)
  set(common <algorithm> <cmath> <expected> <optional> <span> <tuple> <vector> <weft/reactive.hpp>)
  if(name STREQUAL "reactive")
    target_precompile_headers(weft_reactive PRIVATE ${common})
  elseif(name STREQUAL "widgets")
    target_precompile_headers(weft_widgets PRIVATE ${common} <weft/view.hpp>
      <weft/widgets/layout.hpp> <weft/widgets/text.hpp> <weft/widgets/theme.hpp>)
  elseif(NOT name STREQUAL "base")
    target_precompile_headers(weft_${name} REUSE_FROM weft_reactive)
  endif()
endfunction()
