# Says what is in an app's ASSETS, for the scripts that a build runs.

include(${CMAKE_CURRENT_LIST_DIR}/folders.cmake)

# Sets <result> to the names that <folder> declares. The folder may be "".
function(_weft_list_assets result folder)
  set(names "")
  if(IS_DIRECTORY "${folder}")
    _weft_list_files(names "${folder}" FOLLOW_SYMLINKS)
  endif()
  # Hidden files, and what editors and file managers leave behind.
  list(FILTER names EXCLUDE REGEX "(^|/)(\\.|(#[^/]*#|Thumbs\\.db|desktop\\.ini)$)|(~|\\.sw[op])$")
  foreach(name IN LISTS names)
    if(name MATCHES "^weft-(icon\\.(svg|png)|fonts\\.txt)$")
      message(FATAL_ERROR "bad-asset: Weft needs the name of ${folder}/${name}. Rename it")
    elseif(IS_SYMLINK "${folder}/${name}" AND NOT EXISTS "${folder}/${name}")
      message(FATAL_ERROR "bad-asset: ${folder}/${name} is a link that leads nowhere")
    elseif(name MATCHES "[;\\\t\r\n]" OR NOT EXISTS "${folder}/${name}")
      # A CMake list has split this name, or joined it to the next.
      string(REGEX REPLACE ";.*" "" start "${name}")
      message(FATAL_ERROR "bad-asset: the name that starts with ${folder}/${start} has a semicolon, "
        "a backslash, a tab, a line end or an unpaired square bracket. Rename it")
    endif()
  endforeach()
  set(${result} "${names}" PARENT_SCOPE)
endfunction()

# Sets <result> to the name that <icon> has among the assets, or to "" if there is none.
function(_weft_name_icon result icon)
  string(REGEX REPLACE ".*\\." "weft-icon." name "${icon}")
  string(TOLOWER "${name}" ${result})
  return(PROPAGATE ${result})
endfunction()

set(_weft_font_file "\\.([tT][tT][fF]|[oO][tT][fF]|[wW][oO][fF][fF]2?)$")

# Reads a font's `family`, `weight` and `style` from its file's name, as in Inter-BoldItalic.ttf.
# Both hosts go by this, so they cannot disagree. A variable font's weight is "any".
function(_weft_describe_font name)
  cmake_path(GET name STEM LAST_ONLY stem)
  set(variable_marks "\\[.*\\]" "[-_]VariableFont.*" "[-_]?(Variable|VF)([-_]|$)" "\\.var$" -wght)
  list(JOIN variable_marks "|" variable_mark)
  string(REGEX REPLACE "${variable_mark}" "" family "${stem}")
  set(weight 400)
  if(NOT family STREQUAL stem)
    set(weight any)
  endif()

  set(style normal)
  _weft_take_suffix(family slant "[-_]?(italic|oblique)|[-_](normal)")
  if(slant MATCHES "italic|oblique")
    set(style italic)
  endif()

  set(spellings "[1-9]00" "thin|hairline" "(extra|ultra)light" light "regular|book|roman" medium
    "(semi|demi)bold|demi" bold "(extra|ultra)bold" "black|heavy")
  foreach(hundreds RANGE 9)
    list(GET spellings ${hundreds} spelling)
    _weft_take_suffix(family word "[-_](${spelling})")
    if(word AND NOT weight STREQUAL "any")
      set(weight ${hundreds}00)
      string(REGEX MATCH "[1-9]00" weight "${word} ${weight}")
    endif()
    if(word)
      break()
    endif()
  endforeach()
  return(PROPAGATE family weight style)
endfunction()

# Moves the end of the variable <text> that matches <pattern>, in any case, to <suffix>.
function(_weft_take_suffix text suffix pattern)
  string(TOLOWER "${${text}}" lower)
  string(REGEX MATCH "(${pattern})$" ${suffix} "${lower}")
  string(LENGTH "${lower}" whole)
  string(LENGTH "${${suffix}}" taken)
  math(EXPR kept "${whole} - ${taken}")
  string(SUBSTRING "${${text}}" 0 ${kept} ${text})
  return(PROPAGATE ${text} ${suffix})
endfunction()

# Sets <result> to <name> as it stands in a URL, which is also safe between quotes.
function(_weft_encode_asset result name)
  foreach(character "%" " " "\"" "#" "&" "'" "<" "?")
    string(HEX "${character}" code)
    string(TOUPPER ${code} code)
    string(REPLACE "${character}" "%${code}" name "${name}")
  endforeach()
  set(${result} "${name}" PARENT_SCOPE)
endfunction()
