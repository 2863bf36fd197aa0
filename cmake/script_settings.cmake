# _weft_write_script_settings(<file> <variable>...)
#
# Hands variables to a script that the build runs, with no shell to quote them for.
function(_weft_write_script_settings file)
  set(_text "")
  foreach(_variable IN LISTS ARGN)
    string(APPEND _text "set(${_variable} [======[${${_variable}}]======])\n")
  endforeach()
  file(WRITE ${file} "${_text}")
endfunction()
