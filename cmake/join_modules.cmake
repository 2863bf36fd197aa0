# _weft_join_modules(<result> <module>...)
#
# Makes one script of JavaScript modules. So each must follow those that it imports, and no two may
# declare the same name.
function(_weft_join_modules result)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(script "")
  foreach(module IN LISTS ARGN)
    file(READ ${module} source)
    string(REGEX REPLACE "\nimport {[^}]*} from \"[^\"]*\";" "" source "\n${source}")
    string(REPLACE "\nexport " "\n" source "${source}")
    string(APPEND script "${source}")
  endforeach()
  set(${result} "${script}" PARENT_SCOPE)
endfunction()
