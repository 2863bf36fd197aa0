include(${CMAKE_CURRENT_LIST_DIR}/script_settings.cmake)

# Puts an app's ASSETS and ICON in its site or, where <site> is empty, in the folder <program>.assets.
# Each build looks at them afresh, so a change needs no configuring, compiling or linking.
function(_weft_add_assets name assets icon site)
  _weft_check_assets(${name} "${assets}" "${icon}")
  if(site)
    # _weft_add_site does the rest.
    set_target_properties(${name} PROPERTIES weft_assets "${assets}" weft_icon "${icon}")
    if(assets)
      # Fonts and style sheets are wanted even if the app never calls `asset`.
      target_link_options(${name} PRIVATE LINKER:--undefined=weft_assets)
    endif()
    return()
  endif()

  set(settings ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}.assets.cmake)
  # An app that once had some needs them taken away.
  if(NOT assets AND NOT icon AND NOT EXISTS ${settings})
    return()
  endif()
  if(assets)
    target_compile_definitions(${name} PRIVATE WEFT_HAS_ASSETS)
  endif()
  _weft_write_script_settings(${settings} assets icon)
  add_custom_target(${name}.copy_assets VERBATIM COMMENT "Updating the assets of ${name}"
    COMMAND ${CMAKE_COMMAND} -Dsettings=${settings}
      "-Dprogram=$<TARGET_FILE_DIR:${name}>/$<TARGET_FILE_NAME:${name}>"
      -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/copy_assets.cmake)
  add_dependencies(${name} ${name}.copy_assets)
endfunction()

function(_weft_check_assets name assets icon)
  if(assets AND NOT IS_DIRECTORY "${assets}")
    message(FATAL_ERROR "weft_add_app(${name}): ASSETS must be a folder, and ${assets} is not")
  endif()
  cmake_path(IS_PREFIX assets "${CMAKE_CURRENT_BINARY_DIR}/" holds_build)
  if(assets AND holds_build)
    message(FATAL_ERROR "weft_add_app(${name}): ASSETS ${assets} holds the build tree. "
      "Give the assets a folder of their own")
  endif()
  string(TOLOWER "${icon}" icon_in_lower_case)
  if(icon AND NOT icon_in_lower_case MATCHES "\\.(svg|png)$")
    message(FATAL_ERROR "weft_add_app(${name}): ICON must be an SVG or PNG file, and ${icon} is not")
  endif()
endfunction()
