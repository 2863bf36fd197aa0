# Brings a site up to date with its module, scripts and assets. The folder `scratch` has the module,
# and a settings.cmake that sets these:
#
#   site      the site's folder
#   profile   small or full
#   esbuild   in production, that program
#   inspector in development, the folder of its site
#   title, page, script, base_path, assets, icon   what weft_add_app was told
#
# The page and scripts are made in `stage`, and only when something that they depend on has changed.
cmake_minimum_required(VERSION 4.0)

include(${CMAKE_CURRENT_LIST_DIR}/read_assets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/site_page.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/site_scripts.cmake)
include(${scratch}/settings.cmake)

cmake_path(SET web NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../src/web)
set(module ${scratch}/app.wasm)
set(stage ${scratch}/stage)

# Adds the names and contents of files in <folder> to what `digest` stands for.
function(digest_files folder names)
  foreach(name IN LISTS names)
    file(SHA1 "${folder}/${name}" content)
    string(SHA1 digest "${digest}${content}${name}")
  endforeach()
  return(PROPAGATE digest)
endfunction()

function(name_asset_folder)
  set(digest "")
  if(icon)
    file(SHA1 "${icon}" digest)
  endif()
  digest_files("${assets}" "${asset_names}")
  string(SUBSTRING "${digest}0000000000" 0 10 hash)
  set(asset_folder assets-${hash} PARENT_SCOPE)
endfunction()

function(update_stage)
  set(digest ${asset_folder})
  _weft_list_files(sources "${web}")
  digest_files("${web}" "${sources}")
  digest_files("${CMAKE_CURRENT_LIST_DIR}" "read_assets.cmake;site_page.cmake;site_scripts.cmake")
  foreach(file IN ITEMS ${module} ${scratch}/settings.cmake ${page} ${script})
    file(SHA1 "${file}" content)
    string(APPEND digest ${content})
  endforeach()
  set(staged "")
  if(EXISTS ${scratch}/staged)
    file(READ ${scratch}/staged staged)
  endif()
  if(staged STREQUAL digest)
    return()
  endif()

  file(REMOVE_RECURSE ${scratch}/staged ${stage})
  file(MAKE_DIRECTORY ${stage})
  write_scripts()
  write_page()
  file(WRITE ${scratch}/staged ${digest})
endfunction()

# Only files that a build put in the site are ever removed. They are listed beside it, where every
# build tree finds them, and before they are copied, in case the build is stopped.
function(publish)
  _weft_list_files(staged_names "${stage}")
  set(wanted ${asset_names} ${icon_name})
  list(TRANSFORM wanted PREPEND ${asset_folder}/)
  set(inspector_names "")
  if(inspector)
    _weft_list_files(inspector_names "${inspector}")
  endif()
  list(FILTER inspector_names INCLUDE REGEX "\\.(js|wasm)$")
  list(TRANSFORM inspector_names PREPEND inspector/ OUTPUT_VARIABLE inspector_files)
  list(APPEND wanted app.wasm ${staged_names} ${inspector_files})

  string(REGEX REPLACE "[^/]+$" ".\\0.files" record "${site}")
  if(EXISTS ${record})
    file(READ ${record} published)
    _weft_remove_stale_files("${site}" "${published}" "${wanted}")
  endif()
  file(WRITE ${record} "${wanted}")

  _weft_copy_files("${assets}" "${site}/${asset_folder}" "${asset_names}")
  if(icon)
    _weft_copy_file("${icon}" "${site}/${asset_folder}/${icon_name}")
  endif()
  _weft_copy_file("${module}" "${site}/app.wasm")
  _weft_copy_files("${stage}" "${site}" "${staged_names}")
  _weft_copy_files("${inspector}" "${site}/inspector" "${inspector_names}")
  foreach(kind map symbols)
    if(esbuild AND EXISTS ${scratch}/app.${kind})
      _weft_copy_file("${scratch}/app.${kind}" "${site}.${kind}")
    else()
      file(REMOVE ${site}.${kind})
    endif()
  endforeach()
endfunction()

# Until the first link there is no site to check.
if(EXISTS ${module})
  _weft_list_assets(asset_names "${assets}")
  _weft_name_icon(icon_name "${icon}")
  name_asset_folder()
  update_stage()
  publish()
endif()
