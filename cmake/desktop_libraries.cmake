# Finds what the desktop host is built on. Only a window needs it, so its absence is no error here:
# WEFT_DESKTOP_LACKS names the first missing group, or is empty.

block()
  set(weft_gtk gtk+-3.0>=3.24 atk-bridge-2.0>=2.46)
  set(weft_fonts fontconfig>=2.14 freetype2 fribidi>=1.0 harfbuzz>=6.0 pango>=1.50)
  set(weft_pictures cairo>=1.16 gdk-pixbuf-2.0>=2.42)
  set(weft_highway libhwy>=1.0.3)
  set(weft_curl libcurl>=7.87)

  find_package(PkgConfig QUIET)
  set(lacks "")
  foreach(group weft_gtk weft_fonts weft_pictures weft_highway weft_curl)
    if(PKG_CONFIG_FOUND)
      pkg_check_modules(${group} QUIET IMPORTED_TARGET GLOBAL ${${group}})
    endif()
    if(NOT TARGET PkgConfig::${group})
      list(JOIN ${group} " " lacks)
      break()
    endif()
  endforeach()
  set(WEFT_DESKTOP_LACKS "${lacks}" CACHE INTERNAL "What pkg-config did not find")
endblock()
