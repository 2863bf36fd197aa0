# Describes a build tree's apps in its weft-apps.toml, which the `weft` command reads.

# Reads its caller's `app_` variables.
function(_weft_list_app name profile site)
  get_property(entries GLOBAL PROPERTY weft_apps)
  if(NOT entries)
    cmake_language(DEFER DIRECTORY ${CMAKE_SOURCE_DIR} CALL _weft_write_app_list)
  endif()

  set(title "${app_TITLE}")
  set(version "${PROJECT_VERSION}")
  set(description "${PROJECT_DESCRIPTION}")
  set(icon "${app_ICON}")
  set(base_path "${app_BASE_PATH}")
  list(JOIN app_HOSTS "\", \"" hosts)
  set(entry "hosts = [\"${hosts}\"]\n")
  foreach(key name title version description profile site icon base_path)
    string(REGEX REPLACE "[\\\"]" "\\\\\\0" value "${${key}}")
    string(REPLACE "\n" "\\n" value "${value}")
    string(APPEND entry "${key} = \"${value}\"\n")
  endforeach()
  # A property's text is not searched for generator expressions.
  set_property(TARGET ${name} PROPERTY weft_entry "${entry}")
  set_property(GLOBAL APPEND_STRING PROPERTY weft_apps
    "[[app]]\n$<TARGET_PROPERTY:${name},weft_entry>program = '''$<TARGET_FILE:${name}>'''\n\n")
endfunction()

function(_weft_write_app_list)
  get_property(entries GLOBAL PROPERTY weft_apps)
  file(GENERATE OUTPUT ${CMAKE_BINARY_DIR}/weft-apps.toml CONTENT "${entries}")
endfunction()
