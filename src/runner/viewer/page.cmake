# Joins the viewer's sources into one page, as a C++ string.

include(${PROJECT_SOURCE_DIR}/cmake/join_modules.cmake)

# How a content security policy names one inline script or style sheet.
function(_weft_policy_hash text result)
  set(alphabet "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/")
  string(SHA256 hex "${text}")
  set(base64 "")
  foreach(bit RANGE 0 252 6)
    math(EXPR first_digit "${bit} / 4")
    string(SUBSTRING "${hex}0" ${first_digit} 2 digits)
    math(EXPR index "(0x${digits} >> (2 - ${bit} % 4)) & 63")
    string(SUBSTRING "${alphabet}" ${index} 1 letter)
    string(APPEND base64 "${letter}")
  endforeach()
  set(${result} "'sha256-${base64}='" PARENT_SCOPE)
endfunction()

# _weft_viewer_page(<header> <html> <css> <module>...)
function(_weft_viewer_page header html css)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${html} ${css})

  _weft_join_modules(script ${ARGN})
  file(READ ${css} style)
  _weft_policy_hash("${script}" script_hash)
  _weft_policy_hash("${style}" style_hash)

  file(READ ${html} page)
  string(CONFIGURE "${page}" page @ONLY)
  file(CONFIGURE OUTPUT ${header} CONTENT "R\"weft_page(@page@)weft_page\"\n" @ONLY)
endfunction()
