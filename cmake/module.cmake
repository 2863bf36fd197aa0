# weft_module(<name> SOURCES <file>... [USES <module>...])
#
# Declares the library weft::<name>. USES lists the modules whose headers it may include.
function(weft_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_library(weft_${name} STATIC ${arg_SOURCES})
  add_library(weft::${name} ALIAS weft_${name})
  list(TRANSFORM arg_USES PREPEND weft::)
  if(NOT name STREQUAL "base")
    list(APPEND arg_USES weft::base)
  endif()
  target_link_libraries(weft_${name} PUBLIC ${arg_USES})
endfunction()
