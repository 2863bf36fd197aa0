include(${CMAKE_CURRENT_LIST_DIR}/app_list.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/assets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/program.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/site.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/site_tree.cmake)

# weft_add_app(<name> SOURCES <file>... [HOSTS web desktop] [FULL] [TITLE <text>] [ICON <file>]
#              [ASSETS <folder>] [PAGE <html file>] [SCRIPT <js file>] [BASE_PATH <URL path>])
#
# Declares the executable <name> and, for an app on the web, the target <name>.site, which makes
# the folder ${WEFT_SITES}/<name> from any build tree. See docs/building.md.
function(weft_add_app name)
  cmake_parse_arguments(PARSE_ARGV 1 app
    "FULL" "TITLE;ICON;ASSETS;PAGE;SCRIPT;BASE_PATH" "SOURCES;HOSTS")
  _weft_check_app_arguments()
  if(NOT app_HOSTS)
    set(app_HOSTS web desktop)
  endif()
  if(NOT DEFINED app_TITLE)
    set(app_TITLE ${name})
  endif()
  set(profile small)
  if(app_FULL)
    set(profile full)
  endif()
  set(site ${WEFT_SITES}/${name})

  add_executable(${name} ${app_SOURCES})
  # Scanning reads each source twice, and GCC's fails in a folder whose name has an accent.
  set_target_properties(${name} PROPERTIES CXX_SCAN_FOR_MODULES OFF)
  target_link_libraries(${name} PRIVATE weft::app weft::widgets)

  if(NOT WEFT_WEB)
    _weft_add_program(${name} "${app_TITLE}" "${app_HOSTS}")
    _weft_add_assets(${name} "${app_ASSETS}" "${app_ICON}" "")
    _weft_list_app(${name} ${profile} ${site})
  elseif("web" IN_LIST app_HOSTS AND profile STREQUAL WEFT_PLATFORM)
    _weft_add_assets(${name} "${app_ASSETS}" "${app_ICON}" ${site})
    _weft_add_site(${name} ${site} "${app_TITLE}" "${app_PAGE}" "${app_SCRIPT}" "${app_BASE_PATH}")
    add_custom_target(${name}.site DEPENDS ${name})
    return()
  else()
    # The project may go on to give it libraries and options, but this tree cannot build it.
    set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
  if("web" IN_LIST app_HOSTS)
    _weft_add_site_from_tree(${name} ${profile})
  endif()
endfunction()

# Reads its caller's `name` and `app_` variables, and makes their paths absolute.
function(_weft_check_app_arguments)
  if(app_UNPARSED_ARGUMENTS OR app_KEYWORDS_MISSING_VALUES OR NOT app_SOURCES)
    message(FATAL_ERROR "Usage: weft_add_app(${name} SOURCES <file>... [HOSTS web desktop] [FULL] "
      "[TITLE <text>] [ICON <file>] [ASSETS <folder>] [PAGE <html file>] [SCRIPT <js file>] "
      "[BASE_PATH <URL path>])")
  endif()
  if(DEFINED app_BASE_PATH AND NOT app_BASE_PATH MATCHES "^/([-A-Za-z0-9._~%]+/)*$")
    message(FATAL_ERROR "weft_add_app(${name}): BASE_PATH '${app_BASE_PATH}' must be a URL's path "
      "that starts and ends with a slash, such as / or /shop/")
  endif()
  if(DEFINED app_BASE_PATH AND app_PAGE)
    message(FATAL_ERROR "weft_add_app(${name}): BASE_PATH is for the default page; "
      "in a PAGE of your own, write absolute URLs")
  endif()
  foreach(host IN LISTS app_HOSTS)
    if(NOT host MATCHES "^(web|desktop)$")
      message(FATAL_ERROR "weft_add_app(${name}): '${host}' is not a host; use web or desktop")
    endif()
  endforeach()
  foreach(keyword ICON ASSETS PAGE SCRIPT)
    if(DEFINED app_${keyword})
      cmake_path(ABSOLUTE_PATH app_${keyword} NORMALIZE OUTPUT_VARIABLE path)
      if(NOT EXISTS "${path}")
        message(FATAL_ERROR "weft_add_app(${name}): there is no ${keyword} at ${path}")
      endif()
      set(app_${keyword} "${path}" PARENT_SCOPE)
    endif()
  endforeach()
endfunction()
